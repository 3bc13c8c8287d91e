#include "files/output_file.hpp"

#include "files/csv_writer.hpp"
#include "support/files.hpp"

namespace sunaba {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(OutputFile, TheEarlierFileStaysWholeUntilTheCommit) {
    TempFolder folder;
    folder.write("a.txt", "old");
    {
        OutputFile abandoned(folder / "a.txt");
        abandoned.write("half");
    }
    EXPECT_EQ(folder.read("a.txt"), "old");
    EXPECT_THAT(folder.names(), ElementsAre("a.txt"));

    write_file(folder / "a.txt", "new");
    EXPECT_EQ(folder.read("a.txt"), "new");
    EXPECT_THAT(folder.names(), ElementsAre("a.txt"));
}

TEST(OutputFile, KeepsALinkAndThePermissions) {
    TempFolder folder;
    constexpr fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder.write("real.txt", "old"), owner_only);
    fs::create_symlink("real.txt", folder / "link.txt");
    write_file(folder / "link.txt", "new");
    EXPECT_TRUE(fs::is_symlink(folder / "link.txt"));
    EXPECT_EQ(folder.read("real.txt"), "new");
    EXPECT_EQ(fs::status(folder / "real.txt").permissions(), owner_only);
}

TEST(OutputFile, SaysWhyItCannotWrite) {
    const TempFolder folder;
    EXPECT_THAT([&] { write_file(folder / "no/a.txt", ""); },
                ThrowsMessage<Error>(HasSubstr("no/a.txt: its folder does not exist")));
    EXPECT_THAT([&] { write_file(folder.path(), ""); }, ThrowsMessage<Error>(HasSubstr("it is a folder")));
}

TEST(CsvWriter, RealsHaveNineDigitsAndAlwaysAPoint) {
    const TempFolder folder;
    CsvWriter csv(folder / "a.csv");
    csv.append({{"id", Column::Integers{0, 1}}, {"x", Column::Reals{0, 1.0 / 3}}});
    csv.append({{"id", Column::Integers{2, 3}}, {"x", Column::Reals{-12, 1e-7}}});
    csv.commit();
    EXPECT_EQ(folder.read("a.csv"), "id,x\n0,0.0\n1,0.333333333\n2,-12.0\n3,1.0e-07\n");
}

}  // namespace
}  // namespace sunaba
