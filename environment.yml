# What ./bootstrap installs into .deps/env. It picks LibTorch's version and build.
name: amble
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gcc=16
  - gxx=16
  - cmake>=4.4
  - ninja
  - ccache
  - lld=22  # mold 2.40 cannot read GCC 16's linker scripts
  - pkg-config
  - clang-tools=22
  - clang-22  # for the headers that clang-tidy needs
  - ruff
  - compiler-rt=22  # for libFuzzer
  - libopencv=5.0.*=qt6*
  - libtorch>=2.13
  - qt6-main=6.12
  - libgl-devel
  - ffmpeg=8.*=gpl*  # OpenCV 5.0's package refuses FFmpeg 9
  - cli11
  - gperftools
  - indicators
  - libarchive
  - libcurl
  - libzip
  - mediamtx  # an RTSP server for the tests
  - nlohmann_json
  - pugixml
  - sqlitecpp
  - tomlplusplus
  - xxhash
  - zstd
