#include "core/project/statements.h"

#include <cmath>

namespace amble {

constexpr float hiddenCode = 3;   // in the place of the origin
constexpr float occludedCode = 4; // added to it

void bindBoxes(SQLite::Statement& statement, int place, const std::vector<TrackBox>& boxes) {
    std::vector<PackedBox> packed;
    for (const auto& [box, score, origin, hidden, occluded, legs] : boxes)
        packed.push_back({box.x, box.y, box.width, box.height, score,
                          (hidden ? hiddenCode : float(origin)) + (occluded ? occludedCode : 0)});
    bindBlob<PackedBox>(statement, place, packed);
}

std::vector<TrackBox> boxesOf(const SQLite::Column& column) {
    std::vector<TrackBox> boxes;
    for (const auto& [x, y, width, height, score, code] : blobOf<PackedBox>(column)) {
        const float origin = std::fmod(code, occludedCode);
        if (!std::isfinite(x + y + width + height + score + origin) || width <= 0 || height <= 0)
            throw std::out_of_range("a box has no size");
        boxes.push_back({{x, y, width, height},
                         score,
                         origin == hiddenCode ? Origin::Carried : Origin(std::clamp(origin, 0.F, 2.F)),
                         origin == hiddenCode,
                         code >= occludedCode});
    }
    if (boxes.empty())
        throw std::out_of_range("a track has no boxes");
    return boxes;
}

} // namespace amble
