#include "app/bench/report.hpp"
#include "support/command_line.hpp"

namespace sunaba {
namespace {

using testing::HasSubstr;

TEST(BenchReport, APercentileIsOneOfTheValues) {
    std::vector<double> values;
    for (int value = 20; value >= 1; --value) values.push_back(value);
    EXPECT_EQ(percentile(values, 0.5), 10);
    EXPECT_EQ(percentile(values, 0.95), 19);
    EXPECT_EQ(percentile({7}, 0.95), 7);
}

TEST(BenchReport, ATargetIsMetFromItsOwnSide) {
    const auto row = [](double ratio, Target target) { return to_table({"", {{"", {1}, ratio, target}}}); };
    EXPECT_THAT(row(1.1, {1.2}), HasSubstr("at most 1.2 x: met"));
    EXPECT_THAT(row(1.3, {1.2}), HasSubstr("MISSED"));
    EXPECT_THAT(row(9, {8, true}), HasSubstr("at least 8 x: met"));
    EXPECT_THAT(row(7, {8, true}), HasSubstr("MISSED"));
}

TEST_F(CommandLine, TheBenchmarkWritesATableAndJson) {
    EXPECT_THAT(output_of("bench sand --json b.json"), HasSubstr("step, fast stroke"));
    EXPECT_EQ(
        python("import json\n"
               "b = json.load(open('b.json'))\n"
               "s = b['sections'][0]\n"
               "print(bool(b['renderer']), s['title'], sorted(s['timings'][1]))\n"
               "print(*(f['value'] for f in s['facts']))"),
        "True sand, 32768 grains ['median_ms', 'met', 'most_ratio', 'name', 'p95_ms', 'ratio', 'samples']\n"
        "1.0 0.0 0.0 24.0\n");
}

TEST_F(CommandLine, TheBenchmarkRefusesABadPartOrFileAtOnce) {
    const Outcome part = sunaba("bench pyle");
    EXPECT_EQ(part.status, 2);
    EXPECT_THAT(part.err, HasSubstr("pile-3d"));
    const Outcome file = sunaba("bench --json missing/b.json");
    EXPECT_THAT(file.err, HasSubstr("cannot write missing/b.json"));
    EXPECT_THAT(file.out, testing::Not(HasSubstr("median")));
}

}  // namespace
}  // namespace sunaba
