#include "core/vision/detection/partial_search.h"

#include "core/vision/imaging/crop.h"

#include <opencv2/imgproc.hpp>

#include <array>
#include <optional>

namespace amble {
namespace {

// Lengths are in the pixels that the detector sees.
constexpr float leastPatchHeight = 16; // a lower patch is nobody whom it could find
constexpr std::array<float, 6> surroundings{96, 64, 40, 28, 20, 12};
constexpr float leastShareShown = 0.95F; // of a person's box

/// A part of a frame, and its place on the mosaic.
struct Tile {
    Box patch;       ///< The people whose centres lie here are this tile's.
    cv::Rect source; ///< The patch with its surroundings.
    cv::Rect place;

    [[nodiscard]] bool owns(const Box& box) const {
        return cv::Rect2f(patch.x, patch.y, patch.width, patch.height)
            .contains(cv::Point2f(box.centreX(), box.centreY()));
    }

    [[nodiscard]] Box inFrame(const Box& onMosaic) const {
        const auto moved = [](const Box& box, cv::Point2f by) {
            return Box{box.x + by.x, box.y + by.y, box.width, box.height};
        };
        return moved(rescaled(moved(onMosaic, -place.tl()), place.size(), source.size()), source.tl());
    }
};

/// Three eighths of the area, and tall, as people are.
cv::Size mosaicSize(cv::Size seen) {
    return {cvRound(seen.width * 0.5 / 32) * 32, cvRound(seen.height * 0.75 / 32) * 32};
}

/// The bounds of each patch of `wanted`, which is a mask on a coarse grid, in the pixels that the detector sees.
std::vector<Box> patchesOf(const cv::Mat& wanted, cv::Size seen) {
    cv::Mat labels;
    cv::Mat_<int> found;
    cv::Mat centres;
    cv::connectedComponentsWithStats(wanted, labels, found, centres);
    std::vector<Box> patches;
    for (int i = 1; i < found.rows; ++i)
        patches.push_back(
            rescaled(boxOf({found(i, 0), found(i, 1), found(i, 2), found(i, 3)}), wanted.size(), seen));
    std::erase_if(patches, [](const Box& patch) { return patch.height < leastPatchHeight; });
    return patches;
}

/// Moves the tiles' places so that they lie side by side within `size`, if they can.
bool pack(std::vector<Tile>& tiles, cv::Size size) {
    std::ranges::stable_sort(tiles, std::greater(), [](const Tile& tile) { return tile.place.height; });
    std::vector<cv::Rect> rooms{{{0, 0}, size}};
    for (Tile& tile : tiles) {
        cv::Rect& place = tile.place;
        std::ranges::stable_sort(rooms, {}, &cv::Rect::area);
        const auto room = std::ranges::find_if(
            rooms, [&](const cv::Rect& each) { return each.width >= place.width && each.height >= place.height; });
        if (room == rooms.end())
            return false;
        place = {room->tl(), place.size()};
        const cv::Rect below(room->x, place.br().y, room->width, room->height - place.height);
        *room = {place.br().x, room->y, room->width - place.width, place.height};
        rooms.push_back(below);
    }
    return true;
}

/// A tile for each patch, with the widest surroundings that let all fit on the mosaic.
std::optional<std::vector<Tile>> layOut(const std::vector<Box>& patches, cv::Size frame, cv::Size seen) {
    for (const float rim : surroundings) {
        std::vector<Tile> tiles;
        for (const Box& patch : patches) {
            const cv::Rect shown =
                pixelsOf({patch.x - rim, patch.y - rim, patch.width + 2 * rim, patch.height + 2 * rim}, seen);
            tiles.push_back(
                {rescaled(patch, seen, frame), pixelsOf(rescaled(boxOf(shown), seen, frame), frame), shown});
        }
        if (pack(tiles, mosaicSize(seen)))
            return tiles;
    }
    return {};
}

/// What is known of the people in the scene searched last.
class Search {
public:
    Search(Detector& detector, float threshold) : m_detector(detector), m_threshold(threshold) {}

    void whole(const Scene& scene) {
        m_resting = m_detector.detect(scene, m_threshold);
        m_moving.clear();
    }

    /// False where it takes a whole search after all.
    bool parts(const Scene& scene) {
        const cv::Size frame = scene.colour.size();
        const cv::Size seen = m_detector.sizeSeen(frame);
        const auto tiles = layOut(patchesOf(cellsToSearch(scene), seen), frame, seen);
        if (!tiles)
            return false;
        std::erase_if(m_resting, [&](const Detection& known) {
            return std::ranges::any_of(*tiles, [&](const Tile& tile) { return tile.owns(known.box); });
        });
        m_moving.clear();
        return tiles->empty() || detectIn(*tiles, scene.colour, mosaicSize(seen));
    }

    [[nodiscard]] std::vector<Detection> people() const {
        std::vector<Detection> all = m_resting;
        all.insert(all.end(), m_moving.begin(), m_moving.end());
        return suppressNonMaxima(all);
    }

private:
    /// What changed, and all of each person whom a change has touched.
    [[nodiscard]] cv::Mat cellsToSearch(const Scene& scene) const {
        const auto under = [&](const Detection& known) {
            return pixelsOf(rescaled(known.box, scene.colour.size(), scene.changes.size()), scene.changes.size());
        };
        cv::Mat wanted = scene.changes.clone();
        for (const Detection& known : m_resting)
            if (const cv::Rect cells = under(known); !cells.empty() && cv::hasNonZero(scene.changes(cells)))
                wanted(cells) = 1;
        for (const Detection& known : m_moving)
            wanted(under(known)) = 1;
        return wanted;
    }

    /// False where a tile cuts someone.
    bool detectIn(const std::vector<Tile>& tiles, const cv::Mat& frame, cv::Size size) {
        cv::Mat mosaic(size, frame.type(), cv::mean(frame(tiles.front().source)));
        for (const Tile& tile : tiles)
            cv::resize(frame(tile.source), mosaic(tile.place), tile.place.size());
        for (const auto& [found, score] : m_detector.detect({mosaic}, m_threshold))
            for (const Tile& tile : tiles) {
                const Box box = tile.inFrame(found);
                if (!tile.owns(box))
                    continue;
                if (intersection(box, boxOf(tile.source)).area() <
                    leastShareShown * intersection(box, boxOf({{0, 0}, frame.size()})).area())
                    return false;
                m_moving.push_back({box, score});
            }
        return true;
    }

    Detector& m_detector;
    float m_threshold;
    std::vector<Detection> m_resting; ///< From the last whole search, where nothing has changed since.
    std::vector<Detection> m_moving;
};

} // namespace

bool canSearchParts(const Detector& detector, cv::Size frame) {
    const cv::Size mosaic = mosaicSize(detector.sizeSeen(frame));
    return detector.batchSize() == 1 && !mosaic.empty() && detector.sizeSeen(mosaic) == mosaic;
}

std::vector<std::vector<Detection>> detectInChanges(Detector& detector, std::span<const Scene> scenes,
                                                    float threshold) {
    Search search(detector, threshold);
    std::vector<std::vector<Detection>> found;
    for (const Scene& scene : scenes) {
        if (found.empty() || !search.parts(scene))
            search.whole(scene);
        found.push_back(search.people());
    }
    return found;
}

} // namespace amble
