#!/usr/bin/env bash
# Build pygame-ce as a WebAssembly wheel for Pyodide, from package registries only.
#
#   build-wheel.sh WORK_DIR [OUT_DIR]
#
# Leaves the wheel and the matching Pyodide runtime in OUT_DIR (default WORK_DIR/dist), ready for
# `pushpop web --runtime OUT_DIR`. Needs a Debian host with micromamba, npm, make and dpkg-dev.
# Changes nothing in the system's apt setup. Downloads are kept in WORK_DIR; the compile always
# starts afresh.
set -euo pipefail

PYGAME=2.5.8
PYGAME_SHA256=3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba
PYODIDE=0.29.5 # fixes the next three
PYTHON=3.13
EMSCRIPTEN=4.0.9
TAG=cp313-cp313-pyodide_2025_0_wasm32
# Source package, suite, upstream version. The Debian revision floats, because mirrors drop a
# revision once a security fix replaces it; the ones used are recorded in the wheel.
DEBIAN_SOURCES=(
    "libsdl2 trixie 2.32.4"
    "libsdl2-image trixie 2.8.8"
    "libsdl2-mixer trixie 2.8.1"
    "libsdl2-ttf trixie 2.24.0"
    "freetype bookworm 2.12.1"
)

WORK=$(realpath -m "${1:?usage: build-wheel.sh WORK_DIR [OUT_DIR]}")
OUT=$(realpath -m "${2:-$WORK/dist}")
mkdir -p "$WORK"/{downloads,src} "$OUT"
cd "$WORK"
export SOURCE_DATE_EPOCH=1767225600 LC_ALL=C

get_toolchain() {
    [ -x env/bin/emcc ] ||
        micromamba create -y -q -p "$WORK/env" -c conda-forge \
            "emscripten=$EMSCRIPTEN" "python=$PYTHON" pip wheel
    ln -sfn "../env/lib/emscripten-$EMSCRIPTEN" src/emscripten
}

get_pyodide() {
    [ -f "downloads/pyodide-$PYODIDE.tgz" ] ||
        npm pack --silent --pack-destination downloads "pyodide@$PYODIDE"
    tar -xzf "downloads/pyodide-$PYODIDE.tgz" -C "$OUT" --strip-components=1 \
        package/{pyodide.mjs,pyodide.asm.js,pyodide.asm.wasm,pyodide-lock.json,python_stdlib.zip}
}

get_pygame() {
    [ -d src/pygame ] && return
    # pip asks an sdist's build backend for metadata even to download it, and the real backend
    # answers with a whole native build. This stand-in answers from PKG-INFO.
    mkdir -p backend
    cat >backend/mesonpy.py <<'PY'
import os, shutil

def prepare_metadata_for_build_wheel(directory, config_settings=None):
    os.mkdir(f"{directory}/pygame_ce.dist-info")
    shutil.copy("PKG-INFO", f"{directory}/pygame_ce.dist-info/METADATA")
    return "pygame_ce.dist-info"
PY
    echo "pygame-ce==$PYGAME --hash=sha256:$PYGAME_SHA256" >backend/requirements.txt
    PYTHONPATH=$WORK/backend env/bin/python -m pip download -q -d downloads --no-deps \
        --no-binary pygame-ce --no-build-isolation -r backend/requirements.txt
    tar -xzf "downloads/pygame_ce-$PYGAME.tar.gz" -C src
    mv "src/pygame_ce-$PYGAME" src/pygame
}

get_debian_sources() {
    [ -f src/debian-versions.txt ] && return
    local mirror entry name suite version
    local keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    # The mirror this host already uses (run `apt-get update` first on a new machine).
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    : "${mirror:?apt knows no Debian mirror: run apt-get update}"
    mkdir -p apt/{lists/partial,cache,parts}
    printf '%s\n' "${DEBIAN_SOURCES[@]}" | cut -d' ' -f2 | sort -u |
        sed "s|.*|deb-src [signed-by=$keyring] $mirror & main|" >apt/sources.list
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$WORK/apt/sources.list"
        -o "Dir::Etc::SourceParts=$WORK/apt/parts" -o "Dir::State::Lists=$WORK/apt/lists"
        -o "Dir::Cache=$WORK/apt/cache")
    "${apt[@]}" update
    for entry in "${DEBIAN_SOURCES[@]}"; do
        read -r name suite version <<<"$entry"
        rm -rf "src/$name" "downloads/${name}_"*
        (cd downloads && "${apt[@]}" source --download-only --only-source "$name/$suite")
        dpkg-source -q --no-copy -x "downloads/${name}_$version"[+-]*.dsc "src/$name"
    done
    basename -s .dsc downloads/*.dsc >src/debian-versions.txt
}

# CPython's headers are the same everywhere but for pyconfig.h, whose wasm32 values Pyodide
# ships in its standard library.
write_python_headers() {
    cp -r "env/include/python$PYTHON" build/python
    python - "$OUT/python_stdlib.zip" build/python/pyconfig.h <<'PY'
import pathlib, re, sys, zipfile

data = {}
exec(zipfile.ZipFile(sys.argv[1]).read("_sysconfigdata__emscripten_wasm32-emscripten.py"), data)
values = data["build_time_vars"]
header = pathlib.Path(sys.argv[2])
names = set(re.findall(r"(?m)^(?:/\* )?# *(?:define|undef) (\w+)", header.read_text()))
names |= {name for name in values if name.startswith("HAVE_")}
lines = [f"#define {name} {values[name]}" for name in sorted(names) if values.get(name)]
header.write_text("\n".join(["#pragma once", "#define _GNU_SOURCE 1", *lines, ""]))
PY
}

# Only the FreeType modules that TTF and OTF files need.
write_freetype_modules() {
    grep -E 'tt_driver|cff_driver|psaux|psnames|pshinter|sfnt|autofit|ft_smooth|ft_raster1' \
        src/freetype/include/freetype/config/ftmodule.h >build/ft_modules.h
}

compile() {
    cat >build/Makefile <<'MAKE'
# Hidden visibility matters: Pyodide exports Emscripten's SDL 1 under the same names.
CFLAGS := -O2 -g0 -DNDEBUG -fPIC -fvisibility=hidden -DDECLSPEC= -fwrapv -fno-strict-aliasing \
    -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -ffile-prefix-map=$(CURDIR)=. \
    -Ibuild -Isrc/libsdl2/include -Isrc/freetype/include
objects = $(patsubst src/%.c,build/%.o,$(sort $(wildcard $(1))))

SDL_DIRS := . atomic audio audio/disk audio/dummy audio/emscripten cpuinfo events file \
    filesystem/emscripten haptic haptic/dummy joystick joystick/emscripten loadso/dlopen locale \
    locale/emscripten misc misc/emscripten power power/emscripten render render/opengles2 \
    render/software sensor sensor/dummy stdlib thread thread/generic timer timer/unix video \
    video/dummy video/emscripten video/yuv2rgb
SDL := $(call objects,$(SDL_DIRS:%=src/libsdl2/src/%/*.c))
$(SDL): CFLAGS += -DSDL_VIDEO_DRIVER_DUMMY=1 # for running under Node

IMAGE := $(call objects,src/libsdl2-image/src/IMG*.c)
$(IMAGE): CFLAGS += -DUSE_STBIMAGE -DLOAD_BMP -DLOAD_JPG -DLOAD_PNG -DLOAD_SVG \
    -DSDL_IMAGE_SAVE_PNG=1 -DSDL_IMAGE_SAVE_JPG=1 -Isrc/libsdl2-image/include

MIXER := $(call objects,src/libsdl2-mixer/src/*.c src/libsdl2-mixer/src/codecs/*.c)
$(MIXER): CFLAGS += -DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB \
    $(addprefix -Isrc/libsdl2-mixer/,include src src/codecs)

TTF := build/libsdl2-ttf/SDL_ttf.o

# SDL's keyboard code needs this part of Emscripten's libhtml5, which Pyodide does not export.
KEYS := build/emscripten/system/lib/html5/dom_pk_codes.o

FT_FILES := $(addprefix base/ft,base bbox bitmap debug glyph init mm stroke synth system) \
    autofit/autofit cache/ftcache cff/cff gzip/ftgzip psaux/psaux pshinter/pshinter \
    psnames/psnames raster/raster sfnt/sfnt smooth/smooth truetype/truetype
FT := $(FT_FILES:%=build/freetype/src/%.o)
$(FT): CFLAGS += -DFT2_BUILD_LIBRARY '-DFT_CONFIG_MODULES_H=<ft_modules.h>'

# With BUILD_STATIC, base.c includes every other module. NO_SDL2 leaves out the Cython ones.
PYGAME := $(addprefix build/pygame/src_c/,base.o bitmask.o rotozoom.o SDL_gfx/SDL_gfxPrimitives.o)
$(PYGAME): CFLAGS += -DBUILD_STATIC=1 -DNO_SDL2 $(PYGAME_MACROS) -Ibuild/python -Isrc/pygame/src_c \
    -Isrc/libsdl2-image/include -Isrc/libsdl2-mixer/include -Isrc/libsdl2-ttf

# conda-forge pairs Emscripten with an older Binaryen that rejects the flags of an -O2 link,
# so link at -O0 (the objects are already -O2) and run the optimiser by hand.
build/base.so: $(PYGAME) $(SDL) $(IMAGE) $(MIXER) $(TTF) $(KEYS) $(FT)
	@emcc -O0 -g0 -sSIDE_MODULE=2 -sEXPORTED_FUNCTIONS=_PyInit_base -sWASM_BIGINT \
	    -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -Wno-version-check \
	    -Wl,-Bsymbolic,--gc-sections,--strip-all $^ -o build/linked.wasm
	@wasm-opt -O2 --enable-bulk-memory --enable-exception-handling --enable-multivalue \
	    --enable-mutable-globals --enable-nontrapping-float-to-int --enable-reference-types \
	    --enable-sign-ext build/linked.wasm -o $@

build/%.o: src/%.c
	@mkdir -p $(@D)
	@emcc $(CFLAGS) -c $< -o $@
MAKE
    make -j"${JOBS:-2}" -f build/Makefile \
        PYGAME_MACROS="$(cd src/pygame && python buildconfig/get_version.py --macros |
            sed 's/"/\\"/g' | tr '\n' ' ')"
}

pack_wheel() {
    local root=build/wheel name
    local info=$root/pygame_ce-$PYGAME.dist-info
    mkdir -p "$root/pygame/_sdl2" "$info/licenses"
    cp src/pygame/src_py/{*.py,freesansbold.ttf,pygame_icon.bmp} "$root/pygame"
    rm "$root"/pygame/{_audio,_sdl3_mixer}.py # SDL 3 only
    cp src/pygame/src_py/_sdl2/*.py "$root/pygame/_sdl2"
    cp build/base.so "$root/pygame/base.cpython-${PYTHON/./}-wasm32-emscripten.so"

    cp src/pygame/docs/LGPL.txt "$info/licenses/pygame-ce.txt"
    cp src/pygame/docs/licenses/LICENSE.sdl_gfx.txt "$info/licenses/sdl_gfx.txt"
    for name in libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf; do
        cp "src/$name/LICENSE.txt" "$info/licenses/$name.txt"
        # Debian's file also covers the bundled stb_image, stb_vorbis, nanosvg, miniz and so on.
        cp "src/$name/debian/copyright" "$info/licenses/$name.copyright.txt"
    done
    cat src/freetype/{LICENSE.TXT,docs/FTL.TXT} >"$info/licenses/freetype.txt"
    cp src/emscripten/LICENSE "$info/licenses/emscripten.txt"
    cp src/debian-versions.txt "$info/licenses/SOURCES.txt"

    cp src/pygame/PKG-INFO "$info/METADATA"
    printf '%s\n' "Wheel-Version: 1.0" "Generator: build-wheel.sh" "Root-Is-Purelib: false" \
        "Tag: $TAG" >"$info/WHEEL"
    python -m wheel pack "$root" -d "$OUT"
}

get_toolchain
get_pyodide
get_pygame
get_debian_sources
export PATH=$WORK/env/bin:$PATH
rm -rf build && mkdir build
write_python_headers
write_freetype_modules
compile
pack_wheel
