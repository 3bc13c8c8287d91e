// Pictures in, and videos and points out, each checked by another program.

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include "files/image_reader.hpp"
#include "support/command_line.hpp"
#include "support/osc.hpp"
#include "support/pictures.hpp"

namespace sunaba {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Media : public CommandLine {
protected:
    std::string probe(const std::string& file, const std::string& entries) {
        return tool(command(
            fmt::format("-v error -count_frames -show_entries stream={} -of csv=p=0 {}", entries, file),
            "ffprobe"));
    }
    Image first_frame(const std::string& file) {
        // ffmpeg's own decoder for VP9 leaves the alpha out.
        tool(command(fmt::format("-v error -y {}-i {} -frames:v 1 -pix_fmt rgba frame.png",
                                 file.ends_with("webm") ? "-c:v libvpx-vp9 " : "", file),
                     "ffmpeg"));
        return read_png(folder / "frame.png");
    }
    Image decoded(const std::string& file) { return decode_image(folder.read(file), file); }
};

TEST_F(Media, EachOrdinaryPngGivesTheSameSand) {
    python(R"(
from PIL import Image, ImageDraw
mask = Image.new('L', (61, 40))
ImageDraw.Draw(mask).polygon([(3, 3), (58, 9), (20, 36)], 255)
black = Image.new('L', mask.size)
Image.merge('RGBA', [black, black, black, mask]).save('rgba.png')
Image.merge('LA', [black, mask]).save('grey-alpha.png')
mask.save('grey.png'); mask.convert('1').save('bits.png'); mask.convert('RGB').save('rgb.png')
mask.convert('I').point(lambda v: v * 257).save('grey-16.png')
mask.point(lambda v: 9 if v else 200).save('grey-key.png', transparency=200)
palette = mask.point(lambda v: v // 255).convert('P')
palette.putpalette([255, 255, 255, 0, 0, 0])
palette.save('palette.png', transparency=0)
mask.save('misnamed.jpg', 'PNG'))");
    tool(command("-v error -i rgba.png -flags +ildct -pix_fmt rgba64be interlaced-16.png", "ffmpeg"));
    ASSERT_EQ(folder.read("interlaced-16.png")[28], 1);
    const std::string expected = output_of("run rgba.png --ticks 0");
    EXPECT_NE(output_of("run logo --ticks 0 --set sand.image_colours=false"), expected);
    ASSERT_EQ(folder.names().size(), 10);
    for (const std::string& file : folder.names())
        EXPECT_EQ(output_of("run " + file + " --ticks 0"), expected) << file;
}

TEST_F(Media, EachOrdinaryJpegIsReadUpright) {
    python(R"(
from PIL import Image, ImageOps
stored = Image.new('RGB', (48, 32), (20, 30, 200))
stored.paste((240, 200, 10), (0, 0, 16, 16))
for turn in range(1, 9):
    exif = Image.Exif(); exif[274] = turn
    stored.convert(['RGB', 'L', 'CMYK'][turn % 3]).save(f'{turn}.jpg', quality=98, subsampling=0, progressive=turn % 2, exif=exif)
    ImageOps.exif_transpose(Image.open(f'{turn}.jpg')).convert('RGB').save(f'{turn}.png'))");
    for (int turn = 1; turn <= 8; ++turn) {
        const Image ours = decoded(fmt::format("{}.jpg", turn));
        const Image theirs = decoded(fmt::format("{}.png", turn));
        EXPECT_EQ(ours.size, theirs.size) << turn;
        EXPECT_TRUE(std::ranges::equal(ours.rgba, theirs.rgba, [](int a, int b) {
            return std::abs(a - b) <= 2;
        })) << turn;
    }
    const std::string whole = folder.read("3.jpg");
    EXPECT_THAT([&] { return decode_image(whole.substr(0, whole.size() - 40), "cut.jpg"); },
                is_refused("cut.jpg: this JPEG is damaged"));
}

TEST_F(Media, EachVideoHasEveryFrameAndItsTrueColours) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"-a:b.mp4", "h264,66,42,bt709,iec61966-2-1,bt709,60/1,12\n"},
        {"a.webm --fps 30", "vp9,65,41,bt709,iec61966-2-1,bt709,30/1,6\n"},
        {"a.mov --fps 25", "prores,65,41,bt709,iec61966-2-1,bt709,25/1,5\n"},
        {"b.mov --codec hap --fps 120", "hap,68,44,"},
        {"a.gif", "gif,65,41,unknown,unknown,unknown,50/1,10\n"},
    };
    for (const auto& [options, expected] : cases) {
        output_of(
            "run sand --set sand.count=50 --set view.background=#20C040 --ticks 12 --size 65x41 --video=" +
            options);
        const std::string file = "./" + options.substr(0, options.find(' '));
        EXPECT_THAT(probe(file,
                          "codec_name,width,height,color_space,color_transfer,color_primaries,r_frame_rate,"
                          "nb_read_frames"),
                    testing::StartsWith(expected));
        const glm::ivec3 off = glm::abs(pixel_at(first_frame(file), 3, 20) - glm::ivec3(0x20, 0xC0, 0x40));
        EXPECT_LE(std::max({off.x, off.y, off.z}), 3) << file;
    }
    EXPECT_EQ(probe("b.mov", "nb_read_frames"), "24\n");
}

TEST_F(Media, AlphaIsStraightInPicturesAndVideos) {
    python("from PIL import Image; Image.new('RGBA', (4, 4), (200, 100, 40, 128)).save('veil.png')");
    const std::string run =
        "run sand --set sand.count=1 --set view.transparent=true --set view.background_image=veil.png "
        "--ticks 1 --size 64x32 ";
    const auto is_near = [](const std::vector<int>& colour) {
        return testing::Pointwise(testing::DoubleNear(4), colour);
    };
    const auto corner_of = [](const Image& image) {
        return std::vector<double>(image.rgba.begin(), image.rgba.begin() + 4);
    };
    output_of(run + "--image a.png --video a.mp4");
    EXPECT_THAT(corner_of(read_png(folder / "a.png")), is_near({200, 100, 40, 128}));
    EXPECT_THAT(corner_of(first_frame("a.mp4")), is_near({100, 50, 20, 255})) << "over black";
    for (const std::string options : {"a.mov", "a.webm", "b.mov --codec hap"}) {
        output_of(fmt::format("{}--video {}", run, options));
        EXPECT_THAT(corner_of(first_frame(options.substr(0, options.find(' ')))),
                    is_near({200, 100, 40, 128}))
            << options;
    }
}

TEST_F(Media, LoneGrainsKeepTheirColourInAVideoWithAlpha) {
    python("from PIL import Image; Image.new('RGB', (8, 8), (255, 200, 40)).save('gold.png')");
    for (const std::string options : {"a.webm", "a.mov", "b.mov --codec hap"}) {
        output_of(
            "run gold.png --set sand.count=100 --set sand.grain_radius=0.006 --set sand.image_colours=true "
            "--set view.transparent=true --ticks 1 --size 200x200 --video " +
            options);
        const Image frame = first_frame(options.substr(0, options.find(' ')));
        glm::dvec4 sum(0);
        for (auto pixel = frame.rgba.begin(); pixel != frame.rgba.end(); pixel += 4) {
            if (pixel[3] > 100) sum += glm::dvec4(pixel[0], pixel[1], pixel[2], 1);
        }
        EXPECT_GT(sum.w, 100) << options;
        EXPECT_THAT((std::array{sum.x / sum.w, sum.y / sum.w, sum.z / sum.w}),
                    testing::Pointwise(testing::DoubleNear(5), {255, 200, 40}))
            << options;
    }
}

TEST_F(Media, AReplayHasTheSameTrailsWhereverItStarts) {
    output_of(
        "run sand --set sand.count=2000 --set live.idle_seconds=0 --set live.idle_period=1 "
        "--set view.trails=0.5 --ticks 40 --record take --size 64x64 --image run.png");
    output_of("replay take --from 40 --size 64x64 --image late.png");
    output_of("replay take --from 40 --size 64x64 --image none.png --set view.trails=0");
    EXPECT_TRUE(folder.read("late.png") == folder.read("run.png"));
    EXPECT_FALSE(folder.read("none.png") == folder.read("run.png"));
}

TEST_F(Media, RawFramesAreThePicturesOfTheirTicksAtAnyRate) {
    const std::string run =
        "run sand --set sand.count=3000 --set live.idle_seconds=0 --size 32x32 --ticks 12 ";
    const Outcome outcome = sunaba(run + "--video - --fps 15 --every 4 --image {tick}.png");
    EXPECT_THAT(outcome.err, testing::EndsWith(output_of(run + "--every 4")));
    std::string pictures;
    for (const char* name : {"000000.png", "000004.png", "000008.png"}) {
        const Image image = read_png(folder / name);
        pictures.append(image.rgba.begin(), image.rgba.end());
    }
    EXPECT_TRUE(outcome.out == pictures);
    EXPECT_NE(folder.read("000004.png"), folder.read("000008.png"));
}

TEST_F(Media, ALoopEndsAsItBegins) {
    folder.write("p.csv", "tick,x,y\n0,-0.2,0\n10,0.2,0.1\n20,0,-0.2");
    for (const char* path : {"", " --pointer p.csv"}) {
        output_of(
            fmt::format("run sand --set sand.count=3000 --set sand.restore_rate=0.05 --set view.trails=0.2 "
                        "--size 96x96 --ticks 30 "
                        "--loop --every 15 --image {{tick}}.png{}",
                        path));
        const Image start = read_png(folder / "000000.png");
        const auto is_like = [&start](const Image& other) {
            return std::ranges::equal(start.rgba, other.rgba,
                                      [](int a, int b) { return std::abs(a - b) <= 3; });
        };
        EXPECT_TRUE(is_like(read_png(folder / "000030.png"))) << path;
        EXPECT_FALSE(is_like(read_png(folder / "000015.png"))) << path;
    }
    folder.write("a.toml",
                 "kind = 'world'\nworld = {solver = 'pbd', gravity = [0, 0]}\nbox = [{center = [0, 0], size "
                 "= [2, 1], spin = 3}]");
    EXPECT_THAT(sunaba("run a.toml --size 32x32 --ticks 6 --loop").err, HasSubstr("the loop does not close"));
    EXPECT_THAT(sunaba("run words --ticks 240 --loop").err, HasSubstr("goes round in 900 ticks"));
    EXPECT_THAT(sunaba("run sand --ticks 7 --loop --fps 24 --video a.mp4").err,
                HasSubstr("no whole number of frames"));
}

TEST_F(Media, AMissingOrFailingFfmpegIsToldAndTheEarlierFileStays) {
    folder.write("a.mp4", "earlier");
    const std::string run = "run sand --set sand.count=9 --ticks 5 --video a.mp4";
    const std::string path = "PATH=" + folder.path().string();
    EXPECT_THAT(sunaba(run, {path}).err, HasSubstr("needs the program ffmpeg"));
    permissions(folder.write("ffmpeg", "#!/bin/sh\necho Unknown encoder >&2\nexit 1"),
                std::filesystem::perms::owner_all);
    const Outcome outcome = sunaba(run, {path});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("ffmpeg could not write a.mp4: Unknown encoder"));
    EXPECT_THAT(folder.names(), ElementsAre("a.mp4", "ffmpeg"));
    EXPECT_EQ(folder.read("a.mp4"), "earlier");
    for (const char* options : {"--video a.avi", "--video a.mp4 --codec hap", "--video a.gif --fps 60",
                                "--fps 30", "--state a.ply --every 1", "--osc 70000", "--osc example:9",
                                "--silhouette a.mp4", "--silhouette-fps 3"})
        EXPECT_EQ(sunaba(fmt::format("run sand --ticks 1 {}", options)).status, 2) << options;
}

TEST_F(Media, ALiveRunIsSteeredOverOscAndFinishesItsFilesWhenItIsTerminated) {
    Process run(command("run sand --set sand.count=500 --realtime --osc 0 --size 64x64 --video a.mp4 --stats "
                        "s.csv --state a.csv"),
                folder.path());
    ASSERT_TRUE(eventually([&] { return port_in(run.err(), "OSC") > 0; }));
    send_on_loopback(port_in(run.err(), "OSC"), bundle({osc("/sand/count", {7}), osc("/scene", {"toy"})}));
    ASSERT_TRUE(eventually([&] { return run.err().find("writing a table") != std::string::npos; }));
    tool({"pkill", "--parent", std::to_string(run.id()), "ffmpeg"});  // as a service manager does
    const Outcome outcome = run.stop();
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(lines_of(folder.read("a.csv")).size(), 8);
    EXPECT_EQ(probe("a.mp4", "nb_read_frames"),
              fmt::format("{}\n", lines_of(folder.read("s.csv")).size() - 2));
}

TEST_F(Media, ALiveTakeOutlastsAFailureAndAStalledReader) {
    const std::string run =
        "'" + program_path() + "' run sand --set sand.count=9 --realtime --video - --stats ";
    tool({"sh", "-c", run + "closed.csv | head -c 9"});
    // It does not wait for the reader, so it may be some ticks on when that has gone.
    EXPECT_GE(lines_of(folder.read("closed.csv")).size(), 2);
    tool({"sh", "-c",
          "mkfifo pipe; " + run +
              "stalled.csv > pipe & exec 3< pipe; head -c 9 <&3; kill $!; kill $!; wait $!"});
    EXPECT_GE(lines_of(folder.read("stalled.csv")).size(), 2);
}

TEST_F(Media, PointFilesHoldTheStateInOrderWithItsColoursAndFaces) {
    folder.write("p.csv", "tick,x,y,z,tool,radius\n0,0,0,0,erase,0.01");
    folder.write(
        "w.toml",
        "kind = 'world'\nworld.dimensions = 3\nvariant = [{}, {world.gravity = [1, 0, 0]}]\n"
        "cloth = [{corner = [0, 0, 0], across = [1, 0, 0], down = [0, 0, 1], columns = 3, rows = 3}]");
    for (const char* type : {"csv", "ply", "vtk", "npy"}) {
        output_of(fmt::format(
            "run logo --set sand.count=300 --set live.idle_seconds=0 --ticks 9 --state sand.{}", type));
        output_of(fmt::format("run w.toml --ticks 3 --pointer p.csv --state world.{}", type));
    }
    EXPECT_EQ(python(R"(
import meshio, numpy as np
for name in 'sand', 'world':
    csv = np.genfromtxt(name + '.csv', delimiter=',', names=True, dtype='f4')
    npy = np.load(name + '.npy', mmap_mode='r')
    meshes = [meshio.read(name + type) for type in ('.ply', '.vtk')]
    for column in csv.dtype.names:
        copies = [npy[column]] + [m.points[:, 'xyz'.index(column)] if column in ('x', 'y', 'z') else m.point_data[column].ravel() for m in meshes]
        assert all(np.allclose(copy, csv[column], rtol=1e-6) for copy in copies), column
    print(len(npy), npy.offset % 64, len(meshes[1].cells_dict['vertex']))
    for mesh in meshes if name == 'world' else []:
        corners = mesh.points[mesh.cells_dict['triangle']]
        print(len(corners), set(np.round(np.linalg.norm(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), axis=1), 2).tolist()))
    if name == 'sand':
        assert (npy['z'] == 0).all() and (meshes[1].point_data['colour'] == npy['colour']).all()
        assert (meshes[0].point_data['green'].view('u1') == npy['colour'][:, 1]).all()
        print([0xE8, 0xA3, 0x3D] in npy['colour'].tolist()))"),
              "300 0 300\nTrue\n16 0 16\n12 {0.25}\n12 {0.25}\n");
}

}  // namespace
}  // namespace sunaba
