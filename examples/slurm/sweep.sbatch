#!/bin/bash
# A grid of runs as a job array. The shards share one folder; submit it again to finish what is left.
#SBATCH --job-name=fibra-sweep
#SBATCH --array=1-20
#SBATCH --cpus-per-task=8
#SBATCH --time=04:00:00
set -euo pipefail

fibra sweep walk --vary selection.method=elites,tournament,age,random --replicates 10 --generations "${2:-500}" \
  --out "${1:-sweeps/selection}" --threads "$SLURM_CPUS_PER_TASK" \
  --shard "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_COUNT"
