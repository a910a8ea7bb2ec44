# shellcheck shell=bash
# What the other scripts share: installing system packages, and building. Source it.

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { echo "${0##*/}: $*" >&2; }
fail() { say "$*"; exit 1; }

# Debian's names for a group of packages.
packages_for() {
    case $1 in
    game)
        echo gcc libc6-dev meson pkg-config libsdl2-dev libsdl2-mixer-dev libcglm-dev \
            libchipmunk-dev libstb-dev libepoxy-dev libenet-dev fonts-inter libegl1 libegl-mesa0 \
            libgl1-mesa-dri libassimp-dev
        ;;
    tests) echo g++ libcmocka-dev xvfb xauth xdotool x11-xkb-utils locales ffmpeg ;;
    bench) echo valgrind ;;
    lint) echo clang-format clang-tidy shellcheck git ;;
    clang) echo clang libclang-rt-dev ;;
    windows)
        echo gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 libz-mingw-w64-dev \
            mingw-w64-tools libutfcpp-dev cmake lld zip xz-utils
        ;;
    wine) echo wine wine64 libwine-dev unzip bsdutils ;;
    packaging) echo g++ binutils git cmake ;;
    # Debian packages npm apart; other builds of nodejs include it, and conflict with that package.
    node) command -v npm > /dev/null && echo nodejs || echo nodejs npm ;;
    emscripten) echo emscripten ;;
    chromium) echo chromium ;;
    cmake) echo cmake ninja-build pkg-config libcglm-dev ;;
    aarch64) echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross ;;
    bindings) echo mono-mcs mono-runtime qemu-user ;;
    esac
}

is_installed() {
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2> /dev/null)" = installed ]
}

# Installs what is missing from these groups. Without apt it can only name them.
install_packages() { # GROUP...
    local group package missing=() as_root=()
    if ! command -v apt-get > /dev/null; then
        say "there is no apt here; if the build fails, install your system's equivalents of:"
        for group; do say "  $(packages_for "$group")"; done
        return
    fi
    for group; do
        for package in $(packages_for "$group"); do
            is_installed "$package" || missing+=("$package")
        done
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    if [ "$(id -u)" -ne 0 ]; then
        command -v sudo > /dev/null || { say "as root, run: apt-get install ${missing[*]}"; exit 3; }
        as_root=(sudo)
    fi
    say "installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}

# Installs the npm packages of the browser tests and the JavaScript linters, if the list has changed.
install_node_modules() {
    local folder="$checkout/tests/browser"
    install_packages node
    [ "$folder/node_modules/.package-lock.json" -nt "$folder/package-lock.json" ] ||
        npm ci --prefix "$folder" --no-audit --no-fund --ignore-scripts >&2
}

# Sets up build/NAME if it is new, and prints its path. Progress goes to standard error, which
# leaves standard output to the program that is run next.
configure() { # NAME [MESON OPTION...]
    local folder="$checkout/build/$1"
    [ -f "$folder/build.ninja" ] || meson setup "$folder" "$checkout" "${@:2}" >&2 || return
    echo "$folder"
}

# The same for the build that the tests use.
configure_tested() {
    configure test -Dwerror=true -Dtests=enabled
}

# The same for the build under ASan and UBSan, in which any finding ends the program.
configure_sanitized() {
    configure sanitize -Dwerror=true -Dtests=enabled -Doptimization=1 \
        -Db_sanitize=address,undefined -Db_lundef=false -Dc_args=-fno-sanitize-recover=all
}

# Builds the game as the tests do, and prints the program's path.
build_game() {
    local build
    install_packages game tests
    build=$(configure_tested) && ninja -C "$build" src/app/vantage >&2 &&
        echo "$build/src/app/vantage"
}
