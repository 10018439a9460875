#include "core/project/statements.h"


#include <cmath>

namespace amble {



void bindBoxes(SQLite::Statement& statement, int place, const std::vector<TrackBox>& boxes) {
    std::vector<PackedBox> packed;
    for (const auto& [box, score, origin] : boxes)
        packed.push_back({box.x, box.y, box.width, box.height, score, float(origin)});
    bindBlob<PackedBox>(statement, place, packed);
}

std::vector<TrackBox> boxesOf(const SQLite::Column& column) {
    std::vector<TrackBox> boxes;
    for (const auto& [x, y, width, height, score, origin] : blobOf<PackedBox>(column)) {
        if (!std::isfinite(x + y + width + height + score + origin) || width <= 0 || height <= 0)
            throw std::out_of_range("a box has no size");
        boxes.push_back({{x, y, width, height}, score, Origin(std::clamp(origin, 0.F, 2.F))});
    }
    if (boxes.empty())
        throw std::out_of_range("a track has no boxes");
    return boxes;
}

} // namespace amble
