# Everything that builds Fibra without its viewer, for machines where you have no root. See docs/install.md.
name: fibra
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake >=3.25
  - ninja
  - pkg-config
  - bullet-cpp
  - cereal
  - cli11
  - fmt
  - libboost-devel
  - libhwy
  - nlohmann_json
  - nodejs  # only for npm, which fetches D3
  - sqlite
  - tbb-devel
  - tomlplusplus
  - xxhash
  - yaml-cpp
  # Remove this line to use your cluster's own MPI module instead.
  - openmpi
