# Parsing the libraries' headers is most of the work of compiling a file, so each large target does it once.
# scripts/lint reads each file without them, which finds an include that they hide.

# sunaba_precompile(TARGET [HEADER]...) precompiles the usual headers, and the target's own.
function(sunaba_precompile target)
    target_precompile_headers(${target} PRIVATE
        <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <numbers> <optional>
        <set> <span> <string> <variant> <vector>
        <fmt/format.h> <glad/gl.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp> ${ARGN})
endfunction()
