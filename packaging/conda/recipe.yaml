# `./bootstrap package conda` builds this with rattler-build. The versions follow environment.yml.
context:
  torch: ${{ env.get("AMBLE_TORCH", default="cpu") }}

package:
  name: amble
  version: ${{ env.get("AMBLE_VERSION") }}

source:
  - path: ../..
  - path: ../../.deps/qcustomplot # conda-forge has none
    target_directory: qcustomplot
    use_gitignore: false

build:
  number: 0
  string: ${{ torch }}_0
  script:
    - if [ -d qcustomplot/lib ]; then cp -P qcustomplot/lib/*.so.* "$PREFIX/lib"; fi
    - >-
      cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF
      -DCMAKE_CXX_FLAGS_RELEASE="-O2 -ftree-vectorize -fvect-cost-model=dynamic -DNDEBUG"
      -DCMAKE_PREFIX_PATH="$PREFIX" -DCMAKE_INSTALL_PREFIX="$PREFIX" -DQCustomPlot_ROOT="$PWD/qcustomplot"
    - cmake --build build --parallel "$CPU_COUNT"
    - cmake --install build --strip
    - >-
      packaging/collect-licences "$PREFIX/share/doc/amble/licences"
      "$PREFIX"/conda-meta/{cli11,indicators,nlohmann_json,tomlplusplus}-[0-9]*.json

requirements:
  build:
    - gxx_linux-64 16.*
    - sysroot_linux-64 2.34.*
    - cmake >=4.4
    - ninja
    - pkg-config
  host:
    - libopencv 5.0.* qt6*
    - libtorch 2.14.* ${{ torch }}*mkl*
    - qt6-main 6.12.*
    - libgl-devel
    - ffmpeg 8.* gpl*
    - cli11
    - gperftools
    - indicators
    - libarchive
    - libcurl
    - libzip
    - nlohmann_json
    - pugixml
    - sqlitecpp
    - libsqlite
    - tomlplusplus
    - xxhash
    - zstd
  run:
    - gperftools
    - libtorch 2.14.* ${{ torch }}*mkl*

tests:
  - script:
      - amble doctor
      - amble-gui -platform offscreen --version

about:
  summary: Recognise people by their walk
  license: GPL-3.0-or-later
  license_file: LICENSE
