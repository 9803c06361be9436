# All that building pursuit and its Python package takes, without root. docs/install.md has the commands.
name: pursuit
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake
  - ninja
  - pkg-config
  - libboost-devel
  - tbb-devel
  - libhwy
  - fmt
  - fast_float
  - nauty
  - nlohmann_json
  - pugixml
  - graphviz
  - icu
  - zlib
  - libarchive=*=lgpl*  # the default build loads a library under the GPL
  - python
  - pip
  - scikit-build-core
  - pybind11
  - networkx
  - numpy
