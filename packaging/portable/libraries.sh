# shellcheck shell=bash disable=SC2034
# Which libraries the portable package leaves to the system, as patterns of their names. It brings all others.

# Never packed: the C library, and the GL driver's loader.
never_packed='^(ld-linux.*|lib(c|m|dl|pthread|rt|resolv|EGL|GL|GLX|GLdispatch|OpenGL))\.so'
# Packed as spares: the window system's, those that a GL driver may load too, and all that these need.
spare='^lib(X.*|xcb.*|xkb.*|wayland-.*|bsd|md|stdc\+\+|gcc_s|atomic|z|zstd|lzma|bz2|expat|xml2|icu.*|ffi|cap|systemd|selinux|pcre2-8)\.so'
