#!/bin/bash
# Cross-compiles Pango for Windows, in an empty folder on Debian 13. Nothing is patched beyond Debian's patches.
# It leaves bin/ (the DLLs), licences/ and sources/. With sources/ already there, it builds from those.
set -euo pipefail

host=x86_64-w64-mingw32ucrt
top=$PWD
prefix=$top/work/prefix
jobs=${JOBS:-$(nproc)}
packages="zlib libffi pcre2 expat glib2.0 fribidi freetype fontconfig harfbuzz pango1.0"
mkdir -p "$prefix"/{include,lib} bin licences

if [ ! -d sources ]; then
    mkdir sources
    (cd sources && apt-get -qq -o APT::Sandbox::User=root source --download-only $packages)
fi
for package in $packages; do
    # apt has checked the files against the signed index.
    dpkg-source --no-check -x sources/"$package"_*.dsc "work/$package" >/dev/null
    cp "work/$package/debian/copyright" "licences/$package.txt"
done
cp /usr/share/doc/mingw-w64-common/copyright licences/mingw-w64.txt
cp /usr/share/doc/gcc-mingw-w64-base/copyright licences/gcc-runtime.txt

# On Arm, Debian ships the compiler's archives without an index. The static libpthread saves a DLL.
for archive in gcc gcc_eh gcc_s stdc++ pthread; do
    cp "$($host-g++ -print-file-name=lib$archive.a)" "$prefix/lib"
    $host-ranlib "$prefix/lib/lib$archive.a"
done

# GLib demands gettext, but none of its messages reaches a player.
cat >"$prefix/include/libintl.h" <<'END'
#pragma once
#define LC_MESSAGES LC_CTYPE
#define PASSES(place) __attribute__((format_arg(place)))
PASSES(1) static inline char *gettext(const char *text) { return (char *)text; }
PASSES(2) static inline char *dgettext(const char *domain, const char *text) { return (char *)text; }
PASSES(2) static inline char *dcgettext(const char *domain, const char *text, int kind) { return (char *)text; }
PASSES(1) PASSES(2) static inline char *ngettext(const char *one, const char *many, unsigned long n) { return (char *)(n == 1 ? one : many); }
PASSES(2) PASSES(3) static inline char *dngettext(const char *domain, const char *one, const char *many, unsigned long n) { return ngettext(one, many, n); }
static inline char *textdomain(const char *domain) { return (char *)(domain ? domain : "messages"); }
static inline char *bindtextdomain(const char *domain, const char *folder) { return (char *)folder; }
static inline char *bind_textdomain_codeset(const char *domain, const char *codeset) { return (char *)codeset; }
END

cat >work/cross.ini <<END
[binaries]
c = '$host-gcc'
cpp = '$host-g++'
ar = '$host-ar'
strip = '$host-strip'
windres = '$host-windres'
pkg-config = 'pkg-config'
[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
[properties]
needs_exe_wrapper = true
pkg_config_libdir = '$prefix/lib/pkgconfig'
[built-in options]
c_args = ['-I$prefix/include']
cpp_args = ['-I$prefix/include']
c_link_args = ['-L$prefix/lib', '-static-libgcc']
cpp_link_args = ['-L$prefix/lib', '-static-libgcc', '-static-libstdc++']
END

with_configure() {
    LDFLAGS=-L$prefix/lib CHOST=$host ./configure --prefix="$prefix" "$@"
    make -j"$jobs" install
}

with_cmake() {
    LDFLAGS=-L$prefix/lib cmake -B built -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$host-gcc \
        -DCMAKE_CXX_COMPILER=$host-g++ -DCMAKE_RC_COMPILER=$host-windres -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF "$@"
    ninja -C built -j"$jobs" install
}

with_meson() {
    # Pango's build runs glib-mkenums, a Python script.
    PATH=$PATH:$prefix/bin meson setup built --cross-file "$top/work/cross.ini" --prefix "$prefix" --libdir lib \
        -Ddebug=false -Doptimization=2 --wrap-mode nodownload -Dauto_features=disabled "$@"
    PATH=$PATH:$prefix/bin ninja -C built -j"$jobs" install
}

build() {
    echo "$1: the log is $top/work/$1.log" >&2
    (cd "work/$1" && "${@:2}") >"work/$1.log" 2>&1
}

build zlib with_configure --static
build libffi autoreconf -fi
build libffi with_configure --host=$host --disable-shared --disable-docs --disable-multi-os-directory
build pcre2 with_cmake -DPCRE2_BUILD_{TESTS,PCRE2GREP}=OFF
build expat with_cmake -S expat -DEXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF
build glib2.0 with_meson -Dtests=false
build fribidi with_meson -D{docs,bin,tests}=false
build freetype with_meson -Dzlib=system -Dmmap=enabled
# DLL_EXPORT brings in the DllMain that finds fonts.conf beside the DLL.
build fontconfig with_meson -Dc_args="-DDLL_EXPORT -I$prefix/include"
build harfbuzz with_meson -Dfreetype=enabled -D{tests,utilities}=disabled
build pango1.0 with_meson -Dcairo=disabled -D{fontconfig,freetype}=enabled -Dbuild-{testsuite,examples}=false

for name in glib gobject gmodule gio fribidi freetype fontconfig harfbuzz harfbuzz-subset pango pangoft2; do
    cp "$prefix"/bin/lib"$name"-[0-9]*.dll bin
done
$host-strip bin/*.dll
rm -r work
