// LAMMPS runs on two MPI ranks. An idle rank spins, so each turn is a process of its own, which goes on from
// the last one's restart file. That holds the contacts' histories. Only LAMMPS's own loop time is counted.
#include <fstream>

#include <fmt/format.h>
#include <unistd.h>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "engine.hpp"
#include "files/output_file.hpp"
#include "files/text_file.hpp"
#include "platform/child_process.hpp"
#include "platform/system.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// What follows the first `marker` in one of its files.
std::istringstream text_after(const std::filesystem::path& path, std::string_view marker) {
    const std::string text = read_text_file(path, 64);
    const std::size_t found = text.find(marker);
    if (found == std::string::npos)
        throw Error(fmt::format("LAMMPS wrote no \"{}\" in {}", marker, to_text(path)));
    return std::istringstream(text.substr(found + marker.size()));
}

class Lammps final : public Engine {
public:
    Lammps(Scene scene, Particles start, GranularSettings settings)
        : scene_(std::move(scene)), particles_(std::move(start)), settings_(settings) {
        std::filesystem::create_directories(folder_);
        const Region box = bounds_of(scene_).value();
        std::string data = fmt::format(
            "A pile\n\n{} atoms\n1 atom types\n{} {} xlo xhi\n{} {} ylo yhi\n-1 {} zlo zhi\n\nAtoms\n\n",
            particles_.size(), box.low.x - 1, box.high.x + 1, box.low.y - 1, box.high.y, box.high.z + 1);
        for (std::size_t id = 0; id < particles_.size(); ++id) {
            const Particle& ball = particles_[id];
            data += fmt::format("{} 1 {} 1 {} {} {}\n", id + 1, 2 * ball.radius, ball.position.x,
                                ball.position.y, ball.position.z);
        }
        write_file(folder_ / "start", data);
    }

    ~Lammps() override {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }

    double advance(int ticks) override {
        write_file(folder_ / "script", script(ticks));
        std::vector<std::string> command{
            "mpirun", "-np",  "2",  "--oversubscribe", "--wdir", to_text(folder_), "lmp", "-in",
            "script", "-log", "log"};
        if (geteuid() == 0) command.insert(command.begin() + 1, "--allow-run-as-root");
        ChildProcess lammps(command);
        if (!lammps.finish()) throw Error(fmt::format("LAMMPS failed: {}", lammps.messages()));
        has_begun_ = true;

        std::istringstream rows = text_after(folder_ / "state", "vz\n");
        for (Particle& ball : particles_) {
            rows >> ball.position.x >> ball.position.y >> ball.position.z >> ball.velocity.x >>
                ball.velocity.y >> ball.velocity.z;
        }
        double seconds = 0;
        if (!(text_after(folder_ / "log", "Loop time of") >> seconds) || !rows)
            throw Error("LAMMPS's files are cut short");
        return seconds;
    }

    [[nodiscard]] Particles particles() const override { return particles_; }

private:
    [[nodiscard]] std::string law_with(double friction) const {
        return fmt::format("hooke/history {} NULL {} NULL {} 1", settings_.stiffness, settings_.damping,
                           friction);
    }

    /// A scene with a collider is a drum about the origin.
    [[nodiscard]] std::string walls(const std::string& law) const {
        if (!scene_.things().colliders.empty()) {
            const ColliderDef& drum = scene_.things().colliders.front();
            // The bed leans to one side, so the ranks are given equal shares anew.
            return fmt::format(
                "variable turn equal {}*step*dt\n"
                "region drum cylinder z 0 0 {} INF INF side in open 1 open 2 rotate v_turn 0 0 0 0 0 1 units "
                "box\n"
                "fix drum all wall/gran/region {} region drum\nfix even all balance 200 1.02 shift x 10 "
                "1.01\n",
                drum.animation.spin.z, drum.radius[0], law_with(drum.material.friction));
        }
        const glm::dvec3 size = bounds_of(scene_).value().high;
        const std::string box = fmt::format(
            "fix floor all wall/gran {0} yplane 0 NULL\nfix sides all wall/gran {0} xplane 0 {1}\n", law,
            size.x);
        return is_3d(scene_) ? box + fmt::format("fix ends all wall/gran {} zplane 0 {}\n", law, size.z)
                             : box;
    }

    [[nodiscard]] std::string script(int ticks) const {
        const bool is_flat = !is_3d(scene_);
        const std::string law = law_with(scene_.real("world.friction"));
        // The ranks stand side by side, so that they have equal work however a pile settles.
        std::string text = "processors 2 1 1\nnewton off\n";
        if (has_begun_) {
            text += "read_restart restart\n";
        } else {
            text += fmt::format("dimension {}\nboundary f f {}\natom_style sphere\nread_data start\n",
                                is_flat ? 2 : 3, is_flat ? 'p' : 'f');
            if (is_flat) text += "set group all density/disc 1\n";
        }
        text += fmt::format(
            "comm_modify vel yes\nneighbor 0.15 bin\nneigh_modify delay 0\npair_style gran/{}\npair_coeff * "
            "*\n",
            law);
        text += fmt::format("timestep {}\n", 1.0 / ticks_per_second / settings_.steps);
        text += fmt::format("fix move all nve/sphere {}\nfix fall all gravity {} vector 0 -1 0\n",
                            is_flat ? "disc" : "", -gravity_of(scene_).y);
        text += walls(law) + (is_flat ? "fix flat all enforce2d\n" : "");
        return text + fmt::format(
                          "run {}\nwrite_restart restart\nwrite_dump all custom state x y z vx vy vz modify "
                          "sort id format float %.9g\n",
                          ticks * settings_.steps);
    }

    Scene scene_;
    Particles particles_;
    GranularSettings settings_;
    std::filesystem::path folder_ = cache_folder() / fmt::format("lammps-{}-{}", getpid(), settings_.steps);
    bool has_begun_ = false;
};

}  // namespace

std::unique_ptr<Engine> make_lammps(const Scene& scene, const Particles& start, GranularSettings settings) {
    return std::make_unique<Lammps>(scene, start, settings);
}

}  // namespace sunaba
