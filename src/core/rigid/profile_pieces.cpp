// Cuts a profile from each hollow corner to another corner, until every corner is convex. That joins up the
// holes too, since each has hollow corners.
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <set>

#include <glm/geometric.hpp>

#include "core/rigid/profile.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// The work of a contact grows with the square of this.
constexpr std::size_t most_piece_corners = 16;
constexpr double straight_angle = std::numbers::pi + 1e-9;

/// Anticlockwise, from 0 up to a whole turn.
double angle_between(glm::dvec2 from, glm::dvec2 to) {
    const double angle = std::atan2(cross_of(from, to), glm::dot(from, to));
    return angle < 0 ? angle + 2 * std::numbers::pi : angle;
}

class Cutter {
public:
    explicit Cutter(const FlatShape& profile) {
        for (const Contour& contour : profile) {
            const std::size_t first = corners_.size();
            for (std::size_t at = 0; at < contour.size(); ++at) {
                const std::size_t next = first + (at + 1) % contour.size();
                corners_.push_back({contour[at], {next, first + (at + contour.size() - 1) % contour.size()}});
                lines_.push_back({first + at, next});
            }
        }
        for (std::size_t corner = 0; corner < corners_.size(); ++corner) {
            for (std::size_t wedge = 0; wedge + 1 < corners_[corner].fan.size();) {
                const double from = bearing(corner, corners_[corner].fan[wedge]);
                const double to = bearing(corner, corners_[corner].fan[wedge + 1]);
                to - from > straight_angle ? cut(corner, from, to) : static_cast<void>(++wedge);
            }
        }
    }

    [[nodiscard]] std::vector<ProfilePiece> pieces() const {
        std::vector<ProfilePiece> all;
        std::set<Line> walked;
        for (std::size_t start = 0; start < corners_.size(); ++start) {
            for (std::size_t way = 0; way + 1 < corners_[start].fan.size(); ++way) {
                ProfilePiece piece;
                for (Line line{start, corners_[start].fan[way]}; walked.insert(line).second;) {
                    piece.corners.push_back(corners_[line[0]].place);
                    piece.hidden.push_back(corners_[line[0]].fan.front() != line[1]);
                    const std::vector<std::size_t>& fan = corners_[line[1]].fan;
                    line = {line[1], *(std::find(fan.begin() + 1, fan.end(), line[0]) - 1)};
                }
                if (!piece.corners.empty()) all.push_back(std::move(piece));
            }
        }
        return all;
    }

private:
    using Line = std::array<std::size_t, 2>;

    struct Corner {
        glm::dvec2 place;
        /// The corners that it is joined to, anticlockwise through the inside: the next first, the previous
        /// last.
        std::vector<std::size_t> fan;
    };

    [[nodiscard]] double bearing(std::size_t corner, std::size_t other) const {
        const Corner& own = corners_[corner];
        if (other == own.fan.front()) return 0;
        return angle_between(corners_[own.fan.front()].place - own.place, corners_[other].place - own.place);
    }

    /// Whether the cut meets no line but at its own two ends.
    [[nodiscard]] bool is_clear(std::size_t from, std::size_t to) const {
        return std::ranges::none_of(lines_, [&](const Line& line) {
            return line[0] != from && line[0] != to && line[1] != from && line[1] != to &&
                   do_meet(corners_[from].place, corners_[to].place, corners_[line[0]].place,
                           corners_[line[1]].place);
        });
    }

    /// A short cut is best, and above all one that leaves both halves of the wedge convex.
    void cut(std::size_t corner, double from, double to) {
        std::vector<std::pair<double, std::size_t>> choices;
        for (std::size_t other = 0; other < corners_.size(); ++other) {
            const double angle = bearing(corner, other);
            const double narrower = std::min(angle - from, to - angle);
            if (other == corner || narrower < 1e-7) continue;
            const bool settles = std::max(angle - from, to - angle) <= straight_angle;
            const double length = glm::distance(corners_[corner].place, corners_[other].place);
            choices.emplace_back(length * (settles ? 1 : 3) / std::min(narrower, 1.0), other);
        }
        std::ranges::sort(choices);
        const auto best =
            std::ranges::find_if(choices, [&](auto choice) { return is_clear(corner, choice.second); });
        if (best == choices.end()) throw InputError("the outline all but touches itself");
        for (const auto& [own, other] : {Line{corner, best->second}, Line{best->second, corner}}) {
            std::vector<std::size_t>& fan = corners_[own].fan;
            const auto towards = [this, one = own](std::size_t end) { return bearing(one, end); };
            fan.insert(std::ranges::upper_bound(fan.begin() + 1, fan.end() - 1, towards(other), {}, towards),
                       other);
        }
        lines_.push_back({corner, best->second});
    }

    std::vector<Corner> corners_;
    std::vector<Line> lines_;
};

/// Two sides in one line would each bear only half of what rests on them.
ProfilePiece without_straight_corners(const ProfilePiece& piece) {
    const std::size_t count = piece.corners.size();
    const auto is_straight = [&](std::size_t at) {
        const glm::dvec2 in = piece.corners[at % count] - piece.corners[(at + count - 1) % count];
        const glm::dvec2 out = piece.corners[(at + 1) % count] - piece.corners[at % count];
        return glm::dot(in, out) > 0 && cross_of(in, out) < 1e-7 * glm::dot(in, out);
    };
    ProfilePiece kept;
    for (std::size_t at = 0; at < count; ++at) {
        if (is_straight(at)) continue;
        bool is_hidden = piece.hidden[at];
        for (std::size_t next = at + 1; is_straight(next); ++next)
            is_hidden = is_hidden && piece.hidden[next % count];
        kept.corners.push_back(piece.corners[at]);
        kept.hidden.push_back(is_hidden);
    }
    return kept;
}

/// The corners from `first` to `last`, which a cut joins.
ProfilePiece arc_of(const ProfilePiece& piece, std::size_t first, std::size_t last) {
    ProfilePiece arc;
    for (std::size_t at = first; at <= last; ++at) {
        arc.corners.push_back(piece.corners[at % piece.corners.size()]);
        arc.hidden.push_back(at == last || piece.hidden[at]);
    }
    return arc;
}

}  // namespace

std::vector<ProfilePiece> convex_pieces(const FlatShape& profile) {
    std::vector<ProfilePiece> done;
    for (std::vector<ProfilePiece> open = Cutter(profile).pieces(); !open.empty();) {
        const ProfilePiece piece = without_straight_corners(open.back());
        open.pop_back();
        const std::size_t count = piece.corners.size();
        if (count > most_piece_corners) {
            open.insert(open.end(), {arc_of(piece, 0, count / 2), arc_of(piece, count / 2, count)});
        } else if (count >= 3) {
            done.push_back(piece);
        }
    }
    return done;
}

}  // namespace sunaba
