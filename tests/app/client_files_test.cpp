// Pictures as clients send them, and videos as they want them.
#include "files/image_reader.hpp"
#include "files/mesh_file.hpp"
#include "support/command_line.hpp"
#include "support/pictures.hpp"

namespace sunaba {
namespace {

using ClientFiles = CommandLine;

std::string svg_with(const std::string& attributes, const std::string& body) {
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xi='http://www.w3.org/2001/XInclude' " +
           attributes + ">\n" + body + "\n</svg>";
}

TEST_F(ClientFiles, AnSvgHasItsProportionsHoweverItStatesThem) {
    for (const char* size : {"width='40mm' height='20mm' viewBox='0 0 40 20'", "viewBox='0 0 40 20'",
                             "width='100%' height='100%' viewBox='0 0 40 20'", ""}) {
        const Image image =
            decode_image(svg_with(size, "<rect width='40' height='20' fill='#102030'/>"), "a.svg");
        EXPECT_EQ(image.size, (Extent{2048, 1024})) << size;
        EXPECT_EQ(pixel_at(image, 2040, 1020), glm::ivec3(0x10, 0x20, 0x30)) << size;
    }
    EXPECT_THAT([] { static_cast<void>(decode_image(svg_with("", "<g>\n<rect></g>"), "a.svg")); },
                is_refused("a.svg:3: not valid SVG"));
    EXPECT_THAT([] { static_cast<void>(decode_image(svg_with("", ""), "a.svg")); },
                is_refused("a.svg: this SVG has no size"));
}

TEST_F(ClientFiles, AnSvgLoadsNoOtherFile) {
    const std::string other =
        folder
            .write("other.svg",
                   svg_with("viewBox='0 0 1 1'", "<rect id='r' width='1' height='1' fill='red'/>"))
            .string();
    const std::string part =
        folder.write("part.xml", "<rect xmlns='http://www.w3.org/2000/svg' width='1' height='1' fill='red'/>")
            .string();
    for (const std::string& svg :
         {svg_with("viewBox='0 0 1 1'", "<image href='other.svg' width='1' height='1'/>"),
          svg_with("viewBox='0 0 1 1'", "<image href='file://" + other + "' width='1' height='1'/>"),
          svg_with("viewBox='0 0 1 1'", "<use href='file://" + other + "#r'/>"),
          svg_with("viewBox='0 0 1 1'", "<xi:include href='file://" + part + "'><xi:fallback/></xi:include>"),
          "<!DOCTYPE svg [<!ENTITY e SYSTEM 'file://" + part + "'>]>" +
              svg_with("viewBox='0 0 1 1'", "&e;")}) {
        folder.write("a.svg", svg);
        const Outcome outcome = sunaba("run a.svg --ticks 0");
        EXPECT_THAT(outcome.err,
                    testing::AnyOf(testing::HasSubstr("it is all transparent"), testing::HasSubstr("a.svg:")))
            << svg;
    }
}

TEST_F(ClientFiles, TrimCutsOffClearMargins) {
    folder.write("a.svg", svg_with("viewBox='0 0 100 100'",
                                   "<rect x='70' y='10' width='10' height='10' fill='red'/>"));
    output_of(
        "run a.svg --ticks 0 --size 160x100 --set sand.count=3000 --image trimmed.png --set sand.trim=true");
    output_of("run a.svg --ticks 0 --size 160x100 --set sand.count=3000 --image whole.png");
    EXPECT_NEAR(lit_area(read_png(folder / "trimmed.png"), 60).size.x, 80, 3);
    EXPECT_NEAR(lit_area(read_png(folder / "whole.png"), 60).size.x, 8, 2);
}

TEST_F(ClientFiles, AnStlMayShoutOrHaveATailButNotBeCutShort) {
    python(
        "import struct\n"
        "c = [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)]\n"
        "faces = [[c[(f + i) % 4] for i in range(3)] for f in range(4)]\n"
        "rows = [struct.pack('<12fH', 0, 0, 0, *sum(f, ()), 0) for f in faces]\n"
        "binary = b'solid'.ljust(80) + struct.pack('<I', 4) + b''.join(rows)\n"
        "corners = [''.join('VERTEX %d %d %d\\n' % v for v in f) for f in faces]\n"
        "text = 'SOLID A\\n' + ''.join(f'FACET NORMAL 0 0 0\\nOUTER LOOP\\n{f}ENDLOOP\\nENDFACET\\n' for f "
        "in corners)\n"
        "files = dict(plain=binary, tail=binary + b'\\r\\n', text=(text + 'ENDSOLID').encode(),\n"
        "             empty=b'', cut=binary[:-9], cut_text=text.encode())\n"
        "for name in files: open(name + '.stl', 'wb').write(files[name])");
    const auto mesh_in = [&](const std::string& name) {
        return read_mesh((folder / (name + ".stl")).string());
    };
    EXPECT_EQ(mesh_in("plain").triangles.size(), 4);
    for (const char* name : {"tail", "text"}) EXPECT_EQ(mesh_in(name), mesh_in("plain")) << name;
    for (const char* name : {"empty", "cut", "cut_text"})
        EXPECT_THAT([&] { mesh_in(name); }, is_refused("is cut short")) << name;
    folder.write("comma.stl", "solid\nfacet\nvertex 0 0 0,5\n");
    EXPECT_THAT([&] { mesh_in("comma"); }, is_refused("comma.stl:3: a vertex is three numbers"));
}

TEST_F(ClientFiles, ALoopMustBeAsLongAsItsKeyframesGoRound) {
    folder.write("a.toml",
                 "kind = 'sand'\nsand.count = 10\n"
                 "animate = [{key = 'view.glow', times = [0, 0.5, 1], values = [0, 1, 0], loop = true}]");
    EXPECT_THAT(sunaba("run a.toml --loop --ticks 90").err, testing::HasSubstr("go round in 60 ticks"));
    EXPECT_THAT(sunaba("run a.toml --loop --ticks 120").err, testing::HasSubstr("the loop closed"));
    EXPECT_THAT(sunaba("run ident --loop --ticks 60").err, testing::HasSubstr("need loop = true"));
}

TEST_F(ClientFiles, ColoursAreTakenFromTheirProfileToSrgb) {
    // sRGB's own profile, with its red and its blue swapped.
    python(
        "from PIL import Image, ImageCms\n"
        "icc = ImageCms.ImageCmsProfile(ImageCms.createProfile('sRGB')).tobytes()\n"
        "icc = icc.replace(b'rXYZ', b'?XYZ').replace(b'bXYZ', b'rXYZ').replace(b'?XYZ', b'bXYZ')\n"
        "red = Image.new('RGBA', (16, 16), (200, 0, 0, 128))\n"
        "red.save('a.png', icc_profile=icc)\n"
        "red.convert('RGB').save('a.jpg', icc_profile=icc + bytes(70000), quality=100)\n"
        "red.save('damaged.png', icc_profile=icc[:200])");
    for (const char* name : {"a.png", "a.jpg"})
        EXPECT_THAT(pixel_at(read_image((folder / name).string()), 8, 8),
                    testing::Truly([](glm::ivec3 colour) {
                        return colour.r < 4 && colour.g < 4 && std::abs(colour.b - 200) < 3;
                    }))
            << name;
    EXPECT_EQ(read_image((folder / "a.png").string()).rgba[3], 128);
    EXPECT_EQ(pixel_at(read_image((folder / "damaged.png").string()), 8, 8), glm::ivec3(200, 0, 0));
}

TEST_F(ClientFiles, AVideoHasTelevisionsFrameRateAndTheSoundThatDroveIt) {
    tool({"ffmpeg", "-loglevel", "error", "-f", "lavfi", "-i", "sine=440:d=1", "tone.wav"});
    for (const std::string fps : {"29.97", "30000/1001"}) {
        output_of(
            "run sand --set sand.count=50 --size 16x16 --ticks 2002 --video a.mp4 --audio tone.wav --fps " +
            fps);
        const std::string streams = tool(command(
            "-v error -show_entries stream=codec_type,r_frame_rate,nb_frames -of csv a.mp4", "ffprobe"));
        EXPECT_THAT(streams, testing::AllOf(testing::HasSubstr("video,30000/1001,1000\n"),
                                            testing::HasSubstr("audio,")));
    }
    for (const std::string fps : {"30/0", "0.5", "1/2/3", "nan"})
        EXPECT_THAT(sunaba("run sand --ticks 1 --video a.mp4 --fps " + fps).err,
                    testing::HasSubstr("--fps must be"));
}

TEST_F(ClientFiles, ARecordingOfAShapedFillPlaysWithoutItsFile) {
    folder.write("a.svg", svg_with("viewBox='0 0 9 9'", "<circle cx='4' cy='4' r='4' fill='red'/>"));
    folder.write("a.toml",
                 "kind = 'world'\nworld.restore_rate = 0.1\nforce = [{type = 'vortex'}]\n"
                 "fill = [{box = [[0, 0], [1, 1]], file = 'a.svg', count = 60}, {box = [[2, 0], [3, 1]], "
                 "text = 'A', radius = 0.03}]");
    const std::string hash = output_of("run a.toml --ticks 5 --record a.sunaba");
    std::filesystem::remove(folder / "a.svg");
    EXPECT_EQ(output_of("replay a.sunaba"), hash);
}

}  // namespace
}  // namespace sunaba
