# The pinned toolchain. `npm start` and `npm test` install it into .toolchain/.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - clang-tools=21
  - compiler-rt=21
  - cmake=4.4
  - ninja=1.13
  - eigen=5.0.1
  - nlohmann_json=3.12.0
  - doctest=2.5.2
  - libboost-headers=1.91.0
  - fast_float=8.1.0
