# shellcheck shell=bash
# What the scripts share: installing missing packages, and setting up a build folder. Source it from the project's root.

# Each line: the group that needs it, its Debian package, how to tell that it is here, and its name elsewhere.
readonly PACKAGES='
build  gcc                      command:cc                       a C11 compiler
build  libc6-dev                header:stdio.h                   the headers of the C library
build  make                     command:make,ninja               Make or Ninja
build  cmake                    command:cmake                    CMake 3.16 or later
cli    pkg-config               command:pkg-config               pkg-config
cli    libjansson-dev           module:jansson                   Jansson
cli    libexpat1-dev            module:expat                     Expat
cli    zlib1g-dev               module:zlib                      zlib
cli    libzstd-dev              module:libzstd                   zstd
cli    libcgif-dev              module:cgif                      cgif
cli    libstb-dev               module:stb                       stb, with a pkg-config file
play   libsdl2-dev              module:sdl2                      SDL2
test   libcmocka-dev            module:cmocka                    cmocka
test   xvfb                     command:Xvfb                     Xvfb
test   x11-xkb-utils            command:setxkbmap                setxkbmap
test   xdotool                  command:xdotool                  xdotool
bench  g++                      command:c++                      a C++ compiler
bench  librecast-dev            debian                           Recast and Detour
bench  libbox2d-dev             debian                           Box2D 2.4
wasm   clang                    command:clang                    clang
wasm   lld                      command:wasm-ld                  lld
wasm   llvm                     debian                           llvm-ar
wasm   wasi-libc                debian                           wasi-libc
wasm   libclang-rt-dev-wasm32   runtime:wasm32-wasi              the WebAssembly runtime of clang
node   nodejs                   command:node                     Node.js 18 or later
web    npm                      command:npm                      npm
web    chromium                 command:chromium,chromium-browser Chromium
firefox npm                     command:npm                      npm
firefox firefox-esr             command:firefox-esr,firefox      Firefox
js     npm                      command:npm                      npm
js     xz-utils                 command:xz                       xz
js     binaryen                 command:wasm-opt                 Binaryen
js     wabt                     command:wasm-objdump             WABT
python python3                  command:python3                  Python 3
pylint flake8                   command:flake8                   flake8
pylint mypy                     command:mypy                     mypy
mingw  gcc-mingw-w64-x86-64-win32 command:x86_64-w64-mingw32-gcc MinGW-w64
ci     clang                    command:clang                    clang
ci     libclang-rt-dev          runtime:native                   the sanitizers of clang
ci     clang-format             command:clang-format             clang-format
ci     clang-tidy               command:clang-tidy               clang-tidy
ci     shellcheck               command:shellcheck               ShellCheck
ci     ninja-build              command:ninja                    Ninja
ci     git                      command:git                      Git
ci     file                     command:file                     file
ci     dpkg-dev                 command:dpkg-shlibdeps           dpkg-dev
ci     gcc-aarch64-linux-gnu    command:aarch64-linux-gnu-gcc    gcc for ARM64 Linux
ci     libc6-dev-arm64-cross    debian                           the C library for ARM64 Linux
ci     qemu-user                command:qemu-aarch64             QEMU user emulation
ci     gcc-mingw-w64-x86-64-win32 command:x86_64-w64-mingw32-gcc MinGW-w64
wine   gcc-mingw-w64-x86-64-win32 command:x86_64-w64-mingw32-gcc MinGW-w64
wine   wine                     command:wine                     Wine
wine   wine64                   debian                           Wine for 64-bit programs
wine   dpkg-dev                 command:dpkg-source              dpkg-dev
wine   pkg-config               command:pkg-config               pkg-config
lua    luajit                   command:luajit                   LuaJIT
lua    lua-check                command:luacheck                 luacheck
lua    lua-unit                 debian                           LuaUnit
lua    lua-dkjson               debian                           dkjson
love   love                     command:love                     LÖVE 11
love   xvfb                     command:Xvfb                     Xvfb
love   xdotool                  command:xdotool                  xdotool
love   libgl1-mesa-dri          debian                           an OpenGL driver
mono   mono-devel               command:mcs                      Mono 6.4 or later
msvc   libwine-dev              debian                           the headers of Wine
msvc   clang                    command:clang                    clang
msvc   clang-tools              debian                           clang-query
msvc   llvm                     debian                           llvm-lib
'

has_command() { command -v "$1" >/dev/null 2>&1; }

has_module() { has_command pkg-config && pkg-config --exists "$1"; }

processor_count() { getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2; }

# is_present PACKAGE PROBE. Asking the tool itself lets a copy from any source count.
is_present() {
    local what=${2#*:}
    case $2 in
    command:*) has_command "${what%,*}" || has_command "${what#*,}" ;;
    module:*) has_module "$what" ;;
    header:*) echo "#include <$what>" | cc -E - >/dev/null 2>&1 ;;
    runtime:native) has_command clang && [ -f "$(clang --rtlib=compiler-rt -print-libgcc-file-name)" ] ;;
    runtime:*) has_command clang && [ -f "$(clang --target="$what" -print-libgcc-file-name)" ] ;;
    # Elsewhere there is no telling, and the build will say if it is missing.
    debian) ! has_command dpkg-query || [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ] ;;
    esac
}

install_debian_packages() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    if [ "$(id -u)" -ne 0 ]; then
        if ! has_command sudo; then
            echo "Packages are missing, and there is no sudo. As root, run: apt-get install $*" >&2
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing what is missing: $*" >&2
    # One broken source need not stop the others from serving.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install -y --no-install-recommends "$@" >&2
}

# need_packages GROUP... installs what those groups lack or, without apt, names it and fails.
need_packages() {
    local group package probe name missing=() names=""
    while read -r group package probe name; do
        if [[ " $* " == *" $group "* && -n $group && $names != *"($package "* ]] && ! is_present "$package" "$probe"; then
            missing+=("$package")
            names+="  $name ($package on Debian)"$'\n'
        fi
    done <<<"$PACKAGES"
    if [ -z "$names" ]; then
        return 0
    fi
    if ! has_command apt-get; then
        printf 'Please install these, with their development files, and try again:\n%s' "$names" >&2
        return 1
    fi
    install_debian_packages "${missing[@]}"
}

# conda_prefix NAME[=VERSION] prints the folder that holds a program from conda-forge, and installs it there at first use.
# It is for what Debian lacks.
conda_prefix() {
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/eightway/${1/=/-}
    if ! compgen -G "$prefix/conda-meta/${1%=*}-*.json" >/dev/null; then
        if ! has_command micromamba; then
            echo "Please install ${1/=/ }, or micromamba, which fetches it from conda-forge, and try again." >&2
            return 1
        fi
        echo "Installing what is missing: $1, in $prefix" >&2
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$1" >&2 || return 1
    fi
    echo "$prefix"
}

project_version() { awk '/^#define EW_VERSION_/ { printf "%s%s", dot, $3; dot = "." }' include/eightway/base.h; }

on_if() { if "$@"; then echo ON; else echo OFF; fi; }

# configure_build FOLDER [NAME=VALUE]... runs CMake if the folder is new or a setting differs. A new one starts
# without the parts whose libraries are missing.
configure_build() {
    local folder=$1 setting arguments=()
    shift
    if [ ! -f "$folder/build.ninja" ] && [ ! -f "$folder/Makefile" ]; then
        rm -f "$folder/CMakeCache.txt"
        arguments+=("-DEIGHTWAY_TESTS=$(on_if has_module cmocka)" "-DEIGHTWAY_PLAY=$(on_if has_module sdl2)")
        if has_command ninja; then
            arguments+=(-G Ninja)
        fi
    fi
    for setting in "$@"; do
        if ! sed 's/:[A-Z]*=/=/' "$folder/CMakeCache.txt" 2>/dev/null | grep -xF -- "$setting" >/dev/null; then
            arguments+=("-D$setting")
        fi
    done
    if [ ${#arguments[@]} -gt 0 ]; then
        cmake -S . -B "$folder" --log-level=WARNING "${arguments[@]}" >&2
    fi
}

export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(processor_count)}
