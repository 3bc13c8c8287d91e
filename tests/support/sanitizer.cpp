// Lets the leak checker tell a driver's leaks from ours. A sanitized build links it into the program too.
#ifdef __SANITIZE_ADDRESS__

/// A library that has been unloaded has no name to go by.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}

extern "C" const char* __lsan_default_suppressions() {
    return "leak:_dri.so\nleak:libfontconfig.so\n";
}

extern "C" const char* __lsan_default_options() {
    return "print_suppressions=0";
}

/// The shader compiler allocates so much that the usual 256 MiB would slow every test.
extern "C" const char* __asan_default_options() {
    return "quarantine_size_mb=32:malloc_context_size=8";
}

#endif
