#!/bin/bash
# One run on 256 cores. Submit it again, or let Slurm requeue it, and it goes on from its last generation.
#SBATCH --job-name=fibra
#SBATCH --nodes=4
#SBATCH --ntasks-per-node=1
#SBATCH --cpus-per-task=64
#SBATCH --time=08:00:00
#SBATCH --requeue
set -euo pipefail

run=${1:-runs/big-walk}
launch=(mpirun --bind-to none fibra)
limits=(--threads "$SLURM_CPUS_PER_TASK" --for "${2:-7h50m}")

if [[ -e $run/run.db ]]; then
  "${launch[@]}" resume "$run" "${limits[@]}"
else
  "${launch[@]}" evolve walk --out "$run" --seed 1 --set search.children=2048 "${limits[@]}"
fi
