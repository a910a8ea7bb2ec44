# shellcheck shell=bash
# Builds the library alone for another machine, with CMake. Source it.

# shellcheck source=tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

# Installs the static library and its headers in FOLDER/sdk.
cross_build_library() { # FOLDER CMAKE_OPTION...
    install_packages cmake
    # cglm goes in a folder of its own, so that the compiler sees no other header of this system.
    mkdir -p "$1/cglm"
    ln -sfn "$(pkg-config --variable includedir cglm)/cglm" "$1/cglm/cglm"
    cmake -G Ninja -S "$checkout/src/camera" -B "$1/cmake" -DVANTAGE_CGLM_INCLUDE_DIR="$1/cglm" \
        -DCMAKE_C_FLAGS_RELEASE=-O2 -DCMAKE_INSTALL_PREFIX="$1/sdk" -DCMAKE_INSTALL_LIBDIR=lib \
        -DCMAKE_INSTALL_MESSAGE=NEVER "${@:2}" >&2
    cmake --build "$1/cmake" --target install --parallel "$(nproc)" >&2
}
