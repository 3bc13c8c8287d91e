#include "files/recording.hpp"

#include "core/parameter_table.hpp"
#include "files/bytes.hpp"
#include "files/scene_reader.hpp"
#include "support/files.hpp"

namespace sunaba {
namespace {

using testing::ElementsAre;

class RecordingFile : public testing::Test {
protected:
    RecordingFile() {
        RecordingWriter writer(folder / "whole");
        writer.write({.type = Change::Type::open, .scene = std::make_shared<Scene>(Kind::three_balls)}, {});
        scene_end = writer.size();
        for (int tick = 0; tick < 3; ++tick) writer.write({Change::Type::step, input}, {});
        writer.finish();
        whole = folder.read("whole");
    }

    auto opening(const std::string& bytes) {
        return [path = folder.write("take", bytes)] {
            RecordingReader reader(path);
            while (reader.next()) {
            }
        };
    }

    /// The recording's scene, and then one record with right checksums.
    std::string with_record(char tag, std::string_view bytes) {
        RecordWriter writer(folder / "one");
        writer.write(tag, bytes);
        writer.finish();
        constexpr std::size_t file_head = 23;
        return whole.substr(0, scene_end) + folder.read("one").substr(file_head);
    }

    TempFolder folder;
    Input input{{{-7, {0.1F, 0.2F, 0.3F}, {1e-30F, -4, 5}, 0.25F, Tool::erase}},
                {{"title", std::string("\"砂\"\n'''")}, {"three_balls.push_step", 0.1 + 0.2}},
                {Action::pulse, Action::reset},
                std::make_shared<Silhouette>(Silhouette{{3, 2}, {0, 1, 0, 1, 1, 0}, {-1, 1}, {1, -1}})};
    std::size_t scene_end = 0;
    std::string whole;
};

TEST_F(RecordingFile, AnInputComesBackWhole) {
    RecordingReader reader(folder / "whole");
    EXPECT_TRUE(reader.is_whole());
    EXPECT_EQ(reader.ticks(), 3);
    EXPECT_EQ(*std::get<Change>(reader.next().value()).scene, Scene(Kind::three_balls));
    const Input read = std::get<Change>(reader.next().value()).input;
    EXPECT_EQ(read.pointers, input.pointers);
    EXPECT_EQ(read.edits, input.edits);
    EXPECT_EQ(read.actions, input.actions);
    EXPECT_EQ(read.silhouette->inside, input.silhouette->inside);
    EXPECT_EQ(read.silhouette->bottom_right, input.silhouette->bottom_right);
    EXPECT_EQ(std::get<Change>(reader.next().value()).input.silhouette, read.silhouette);
}

TEST_F(RecordingFile, ACutAtAnyByteLeavesTheTicksBeforeIt) {
    std::int64_t ticks = 0;
    for (std::size_t size = scene_end; size < whole.size(); ++size) {
        for (const std::size_t zeros : {0UL, 4096UL}) {
            const RecordingReader reader(
                folder.write("take", whole.substr(0, size) + std::string(zeros, '\0')));
            EXPECT_FALSE(reader.is_whole()) << size;
            if (zeros == 0) {
                EXPECT_LE(std::exchange(ticks, reader.ticks()), reader.ticks());
            }
        }
    }
    EXPECT_EQ(ticks, 3);
    EXPECT_THAT(opening(whole.substr(0, scene_end - 1)), is_refused("take was cut off before its scene"));
}

TEST_F(RecordingFile, ALongRunOfZerosIsACutWhateverFollows) {
    const std::string zeros(std::size_t{17} << 20U, '\0');
    const RecordingReader reader(folder.write("take", whole.substr(0, scene_end) + zeros + "more"));
    EXPECT_FALSE(reader.is_whole());
    EXPECT_EQ(reader.ticks(), 0);
}

TEST_F(RecordingFile, AnyChangedByteIsRefusedByName) {
    for (std::size_t at = 0; at < whole.size(); ++at) {
        std::string bytes = whole;
        bytes[at] ^= 0x10;
        ASSERT_THAT(opening(bytes), is_refused("take")) << at;
    }
}

TEST_F(RecordingFile, AForeignOrNewerFileSaysSo) {
    EXPECT_THAT(opening(""), is_refused("take: it is empty"));
    EXPECT_THAT(opening("kind = 'sand'\ntitle = 'Not a recording'"),
                is_refused("take: it is not a Sunaba recording"));
    std::string newer = whole;
    newer[19] = 2;
    EXPECT_THAT(opening(newer), is_refused("format 2 needs a newer Sunaba"));
    EXPECT_THAT(opening(whole + whole.substr(scene_end)), is_refused("more follows its end"));
    EXPECT_THAT([] { RecordingReader("/dev/zero"); }, is_refused("it must be a file"));
}

TEST_F(RecordingFile, ARecordThatMakesNoSenseIsRefused) {
    EXPECT_THAT(opening(with_record('?', "")), is_refused("of an unknown kind"));
    EXPECT_THAT(opening(with_record(tags::step, std::string("\0\xFF\xFF\xFF\xFF", 5))),
                is_refused("a record is too short"));
    std::string vast;
    for (const std::int32_t side : {1 << 30, 1 << 30}) put(vast, side);
    EXPECT_THAT(opening(with_record(tags::silhouette, vast)), is_refused("a silhouette is 1073741824x"));
    // It must not look for the file on this machine.
    const std::string mesh = folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3").string();
    EXPECT_THAT(opening(with_record(tags::open,
                                    "kind = 'world'\nworld.dimensions = 3\n[[mesh]]\nfile = '" + mesh + "'")),
                is_refused("it does not hold the file"));
}

TEST(RecordWriter, AnEarlierFileGoesOnlyOnceTheNewOneIsWhole) {
    const TempFolder folder;
    const std::filesystem::path path = folder.write("take", "earlier");
    std::string told;
    {
        RecordWriter failing(path, [&told](const std::string& words) { told = words; });
        failing.write(tags::end, "");
        EXPECT_EQ(folder.read("take.old"), "earlier");
    }
    EXPECT_THAT(folder.names(), ElementsAre("take", "take.cut"));
    EXPECT_THAT(told, testing::HasSubstr("the unfinished recording is " + path.string() + ".cut"));
    EXPECT_EQ(folder.read("take"), "earlier");
    RecordWriter(path).finish();
    EXPECT_THAT(folder.names(), ElementsAre("take", "take.cut"));
    EXPECT_NE(folder.read("take"), "earlier");
}

}  // namespace
}  // namespace sunaba
