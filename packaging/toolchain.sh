# shellcheck shell=bash disable=SC2034,SC2154
# Finds or installs what a build for another system needs. It follows tools.sh.

ZIG=(ziglang==0.15.2 cargo-zigbuild==0.24.1)

# Sets `cargo_rustc` to the command that builds for a target, and `link` to what rustc must add for the binary.
prepare_build() {
  local triple=$1 host
  host=$(rustc --print host-tuple)
  cargo_rustc=(cargo rustc)
  link=()
  export MACOSX_DEPLOYMENT_TARGET=11.0
  # The hall uses none of SQLite's text search or other indexes, which are a quarter of its size.
  export LIBSQLITE3_FLAGS="-USQLITE_ENABLE_FTS3 -USQLITE_ENABLE_FTS5 -USQLITE_ENABLE_RTREE -USQLITE_ENABLE_DBSTAT_VTAB"
  [[ $triple == "$host" ]] && return

  case $triple in
  *-windows-gnu) need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32 ;;
  *-apple-darwin) [[ $host == *-apple-darwin ]] || { use_zig && describe_frameworks; } ;;
  *) use_zig ;;
  esac
  cargo_rustc+=(--target "$triple")
  [[ -d $(rustc --print target-libdir --target "$triple") ]] && return
  has rustup && rustup target add "$triple" >&2 && return
  compile_standard_library "$triple"
}

# Zig is a C compiler and a linker that brings musl and macOS's system library with it.
use_zig() {
  local folder=$tools/zig
  if [[ $(cat "$folder/installed" 2>/dev/null) != "${ZIG[*]}" ]]; then
    need python3 python3
    python3 -m venv --clear "$folder" >&2 || fail "Python's venv is missing. On Debian or Ubuntu: sudo apt-get install python3-venv"
    "$folder/bin/pip" install --quiet --disable-pip-version-check "${ZIG[@]}" >&2
    echo "${ZIG[*]}" >"$folder/installed"
  fi
  export PATH=$folder/bin:$PATH
  cargo_rustc=(cargo-zigbuild rustc)
}

# Apple's SDK may be used only on a Mac. The linker needs no more than the names of the functions that are called, and
# those are the few that read the user's language. If a crate comes to call another, the link fails and names it.
describe_frameworks() {
  describe_framework CoreFoundation _CFArrayGetCount _CFArrayGetValueAtIndex _CFLocaleCopyPreferredLanguages _CFRelease \
    _CFStringGetBytes _CFStringGetLength
  describe_framework SystemConfiguration
  link=(-L "framework=$tools/frameworks" -C "link-arg=-Wl,-dead_strip_dylibs")
}

describe_framework() {
  local folder=$tools/frameworks/$1.framework targets='targets: [ x86_64-macos, arm64-macos ]' IFS=,
  mkdir -p "$folder"
  printf '%s\n' '--- !tapi-tbd' 'tbd-version: 4' "$targets" \
    "install-name: '/System/Library/Frameworks/$1.framework/Versions/A/$1'" \
    'exports:' "  - $targets" "    symbols: [ ${*:2} ]" '...' >"$folder/$1.tbd"
}

# For a Rust that did not come from rustup, or a machine that cannot reach rustup's servers.
compile_standard_library() {
  local version sources=lib/rustlib/src/rust/library
  version=$(rustc --version | cut -d ' ' -f 2)
  if [[ ! -d $(rustc --print sysroot)/$sources ]]; then
    local folder=$tools/rust-src-$version
    if [[ ! -d $folder/$sources ]]; then
      has micromamba || fail "Rust's standard library for $1 is missing. Run \`rustup target add $1\`, or install rust-src $version"
      micromamba create --quiet --yes --no-deps --prefix "$folder" --channel conda-forge "rust-src=$version" >&2
    fi
    export __CARGO_TESTS_ONLY_SRC_ROOT=$folder/$sources
  fi
  echo "Compiling the standard library for $1 from its sources instead." >&2
  export RUSTC_BOOTSTRAP=1
  cargo_rustc+=(-Zbuild-std)
}
