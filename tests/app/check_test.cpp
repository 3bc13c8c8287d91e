#include <cmath>
#include <regex>

#include "app/check/report.hpp"
#include "support/command_line.hpp"
#include "support/gpu_test.hpp"

namespace sunaba {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Checking : public GpuTest {
protected:
    /// The names of the measurements that miss, in a check that must not throw.
    std::vector<std::string> misses_of(std::string_view name) {
        const DeviceChecks checks = all_checks();
        const auto index = std::ranges::find(checks, name, &DeviceCheck::name) - checks.begin();
        const CheckResult result = run_check(workshop, checks.at(static_cast<std::size_t>(index)));
        EXPECT_THAT(result.errors, IsEmpty());
        std::vector<std::string> misses;
        for (const Measurement& measurement : result.measurements) {
            if (!measurement.passes()) misses.push_back(measurement.name);
        }
        EXPECT_EQ(result.passes(), misses.empty());
        return misses;
    }

    /// In each shader whose name has that ending.
    void spoil(std::string_view ending, const char* pattern, const char* replacement) {
        ShaderFiles files = built_in_shaders();
        for (auto& [name, file] : files) {
            if (name.ends_with(ending))
                file.text = std::regex_replace(file.text, std::regex(pattern), replacement);
        }
        ASSERT_FALSE(files == built_in_shaders());
        gpu.use_shaders(files);
    }

    Workshop workshop{gpu};
};

TEST_F(Checking, NoticesAPushThatIsOnePercentOff) {
    spoil("sand/stages.glsl", R"(sand\.push_rate)", "(1.01 * $&)");
    EXPECT_THAT(misses_of("sand: one pointer"), ElementsAre(HasSubstr("pushed"), HasSubstr("home")));
}

TEST_F(Checking, NoticesGravityThatIsOnePercentOff) {
    spoil("", R"(world\.gravity)", "(1.01 * $&)");
    EXPECT_THAT(misses_of("discs: free fall"), ElementsAre(HasSubstr("drop"), HasSubstr("speed")));
}

TEST_F(Checking, NoticesAPictureThatIsUpsideDown) {
    spoil("render/grain.vert", R"(void main\(\))",
          "void upright(); void main() { upright(); gl_Position.y = -gl_Position.y; } void upright()");
    EXPECT_THAT(misses_of("sand: a picture of quads"), ElementsAre(HasSubstr("where the pointer was")));
}

TEST_F(Checking, NoticesADriverThatLosesOneLaunch) {
    static PFNGLDISPATCHCOMPUTEPROC dispatch = nullptr;
    static int launches = 0;
    launches = 0;
    dispatch = std::exchange(gpu.device.gl.DispatchCompute, [](GLuint x, GLuint y, GLuint z) {
        if (++launches != 20) dispatch(x, y, z);
    });
    EXPECT_THAT(misses_of("sand: repeats"), ElementsAre(HasSubstr("second run"), HasSubstr("hash")));
}

TEST_F(Checking, NoticesADriverThatLosesCopies) {
    gpu.device.gl.CopyBufferSubData = [](GLenum, GLenum, GLintptr, GLintptr, GLsizeiptr) {};
    EXPECT_THAT(misses_of("sand: repeats"), ElementsAre(HasSubstr("restore"), HasSubstr("hash")));
}

TEST_F(Checking, NoticesALimitThatIsTooLow) {
    gpu.device.limits.buffer_texels = 65536;
    EXPECT_THAT(misses_of("device: limits"), ElementsAre(HasSubstr("buffer texture")));
}

TEST_F(Checking, AnErrorOfTheDriverFailsOnlyTheCheckThatCausedIt) {
    const auto misuse = [](Workshop& misused) {
        misused.device().gl.Enable(GL_FLOAT);
        return Measurements{{"right", 1, Band::exactly(1)}};
    };
    const CheckResult result = run_check(workshop, {"misuse", misuse});
    EXPECT_FALSE(result.passes());
    EXPECT_THAT(result.errors, ElementsAre(HasSubstr("GL_INVALID_ENUM")));
    EXPECT_THAT(misses_of("device: limits"), IsEmpty());
}

TEST_F(Checking, ACheckThatThrowsFailsWithItsMessage) {
    const CheckResult result =
        run_check(workshop, {"broken", [](Workshop&) -> Measurements { throw Error("no luck"); }});
    EXPECT_THAT(lines_of(to_text(result)),
                ElementsAre(testing::StartsWith("FAIL  broken"), "  !     no luck"));
}

TEST(CheckReport, ANumberThatIsNoneFailsAndStaysOutOfTheJson) {
    const std::vector<CheckResult> results{{"a", {{"b", std::nan(""), Band::at_most(1)}}}};
    EXPECT_THAT(to_text(results[0]), testing::ContainsRegex("! +b +nan  at most 1"));
    const std::string json = to_json({}, results);
    EXPECT_THAT(json, HasSubstr("most"));
    for (const char* word : {"true", "measured", "least"}) EXPECT_THAT(json, Not(HasSubstr(word)));
}

TEST_F(CommandLine, TheCheckPassesAndWritesItsReport) {
    const Outcome outcome = sunaba("check --device 1 --json c.json");
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    const std::string count = std::to_string(all_checks().size());
    EXPECT_THAT(outcome.out, testing::EndsWith(count + " of " + count + " checks passed\n"));
    EXPECT_EQ(python("import json\n"
                     "c = json.load(open('c.json'))\n"
                     "print(len(c['checks']), c['passed'], bool(c['renderer']), "
                     "sorted(c['checks'][0]['measurements'][0]))"),
              count + " True True ['least', 'measured', 'name', 'passed']\n");
}

TEST_F(CommandLine, TheCheckGoesOnToItsEndAndFailsOnADriverThatCompilesNothing) {
    if (output_of("info").find("Mesa") == std::string::npos)
        GTEST_SKIP() << "only Mesa can play such a driver";
    const Outcome outcome = sunaba(
        "check --json c.json",
        {"MESA_GL_VERSION_OVERRIDE=4.3", "MESA_GLSL_VERSION_OVERRIDE=330", "MESA_SHADER_CACHE_DISABLE=true"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out,
                testing::EndsWith("\n1 of " + std::to_string(all_checks().size()) + " checks passed\n"));
    EXPECT_THAT(folder.read("c.json"), HasSubstr("spheres: a picture"));
}

TEST_F(CommandLine, TheCheckRefusesABadDeviceOrFileAtOnce) {
    const Outcome device = sunaba("check --device 99");
    EXPECT_EQ(device.status, 2);
    EXPECT_THAT(device.err, HasSubstr("there is no device"));
    const Outcome file = sunaba("check --json missing/c.json");
    EXPECT_THAT(file.err, HasSubstr("cannot write missing/c.json"));
    EXPECT_EQ(file.out, "");
}

}  // namespace
}  // namespace sunaba
