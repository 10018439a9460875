#include "core/synthetic/rendered_walk.h"

#include "core/vision/imaging/crop.h"
#include "core/vision/regions/aligned_flow.h"
#include "core/vision/regions/walk_signals.h"
#include "core/vision/runtime/without_ipp.h"

#include <opencv2/geometry.hpp>
#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace amble {

namespace {

constexpr int frameWidth = 100;
constexpr int frameHeight = 132;
constexpr float bodyPixels = 100;
constexpr int subpixelBits = 4;
constexpr int outlinePoints = 12;
constexpr float walkingSpeed = 0.75F; // body heights a second

/// A pinhole camera whose picture is cropped and scaled to follow the walker.
class Camera {
public:
    Camera(const Filming& filming, float travel) : m_place(filming.camera - cv::Vec3f(travel, 0, 0)) {
        const cv::Vec3f ahead = cv::normalize(filming.aim - filming.camera);
        const cv::Vec3f right = cv::normalize(ahead.cross({0, 1, filming.roll}));
        const cv::Vec3f down = ahead.cross(right);
        m_axes = {right[0], right[1], right[2], down[0], down[1], down[2], ahead[0], ahead[1], ahead[2]};
        const cv::Point2f head = project({0, 1, 0});
        const cv::Point2f feet = project({0, 0, 0});
        m_scale = bodyPixels / (feet.y - head.y + 0.12F * std::abs(m_place[1] - 0.2F) / m_place.dot(m_place));
        m_offset = cv::Point2f(frameWidth, frameHeight) / 2 - (head + feet) / 2 * m_scale;
    }

    [[nodiscard]] float depthOf(const cv::Vec3f& point) const { return (m_axes * (point - m_place))[2]; }

    [[nodiscard]] cv::Point2f project(const cv::Vec3f& point) const {
        const cv::Vec3f seen = m_axes * (point - m_place);
        return cv::Point2f(seen[0], seen[1]) * (m_scale / seen[2]) + m_offset;
    }

    /// Appends points of the ellipsoid's outline, in fixed point.
    void outline(const Ellipsoid& shape, std::vector<cv::Point>& points) const {
        static const auto circle = [] {
            std::array<cv::Point2f, outlinePoints> all;
            for (int i = 0; cv::Point2f& point : all) {
                const float angle = turn * float(i++) / outlinePoints;
                point = cv::Point2f(std::cos(angle), std::sin(angle)) * 1.02F;
            }
            return all;
        }();
        const cv::Point2f centre = project(shape.centre);
        cv::Vec3f moments(1e-4F, 0, 1e-4F);
        for (int axis = 0; axis < 3; ++axis) {
            cv::Vec3f end = shape.centre;
            end[axis] += shape.radii[axis];
            const cv::Point2f reach = project(end) - centre;
            moments += cv::Vec3f(reach.x * reach.x, reach.x * reach.y, reach.y * reach.y);
        }
        // The Cholesky factor maps a circle to the ellipse. Filling adds half a pixel all round.
        const float across = std::sqrt(moments[0]);
        const float skew = moments[1] / across;
        const float down = std::sqrt(std::max(0.F, moments[2] - skew * skew));
        for (const cv::Point2f& unit : circle)
            points.emplace_back(
                (centre + cv::Point2f(across * unit.x, skew * unit.x + down * unit.y) - unit * 0.5F) *
                std::ldexp(1.F, subpixelBits));
    }

    [[nodiscard]] cv::Point2f offset() const { return m_offset; }

private:
    cv::Vec3f m_place;
    cv::Matx33f m_axes;
    float m_scale = 1;
    cv::Point2f m_offset;
};

/// Smooth noise with a deviation of about 1, to take parts from.
const cv::Mat& noiseField() {
    static const cv::Mat field = [] {
        cv::Mat noise(96, 96, CV_32F);
        cv::RNG(1).fill(noise, cv::RNG::NORMAL, 0, 1);
        cv::resize(noise, noise, {}, 5, 5, cv::INTER_CUBIC);
        return noise;
    }();
    return field;
}

cv::Mat somewhereIn(const cv::Mat& field, cv::Size size, Random& random) {
    return field(cv::Rect({random.below(field.cols - size.width), random.below(field.rows - size.height)}, size));
}

struct Frame {
    cv::Mat grey;
    cv::Mat mask;
};

/// Paints the frames of one walk.
class Painter {
public:
    Painter(const RenderedWalk& walk, double seconds, bool shaded)
        : m_walk(walk), m_seconds(seconds), m_shaded(shaded), m_random(walk.seed), m_phase(m_random.between(0, 1)),
          m_scenery(m_random.between(60, 200)), m_clutter(std::pow(m_random.between(0, 5), 2.F)),
          m_folds(m_random.between(2, 22)), m_drift(m_random.normal(0, 0.012F)),
          m_postPlace(m_random.between(-0.6F, 0.6F)) {
        for (float& grey : m_greys)
            grey = std::clamp(m_scenery + m_random.between(25, 130) * (m_random.below(4) == 0 ? 1.F : -1.F), 15.F,
                              235.F);
    }

    Frame paint(double time) {
        const auto fromMiddle = float(time - m_seconds / 2);
        const Camera camera(m_walk.filming, walkingSpeed * fromMiddle);
        const float phase = m_phase + fromMiddle / m_walk.gait.strideSeconds + m_drift * std::sin(3 * fromMiddle);
        const std::vector<BodyPart> parts = poseBody(m_walk.build, m_walk.outfit, m_walk.gait, phase);
        std::vector<std::pair<float, std::size_t>> order;
        for (const BodyPart& part : parts)
            order.emplace_back(-camera.depthOf((part.from.centre + part.to.centre) / 2), order.size());
        std::ranges::sort(order);

        Frame frame{scenery(camera), cv::Mat::zeros(frameHeight, frameWidth, CV_8U)};
        if (const float shadow = m_walk.filming.shadow; shadow > 0)
            cv::ellipse(frame.mask,
                        cv::RotatedRect(camera.project({0, 0, 0}), {shadow * m_random.between(0, 40), 4}, 0), 255,
                        cv::FILLED);
        std::vector<cv::Point> points;
        std::vector<cv::Point> hull;
        for (const auto& [depth, number] : order) {
            const BodyPart& part = parts[number];
            points.clear();
            camera.outline(part.from, points);
            camera.outline(part.to, points);
            cv::convexHull(points, hull);
            const float grey = m_greys[std::size_t(part.cover)] + m_folds * std::sin(2.4F * float(number)) / 2;
            cv::fillConvexPoly(frame.mask, hull, 255, cv::LINE_8, subpixelBits);
            if (!m_shaded)
                continue;
            cv::fillConvexPoly(frame.grey, hull, grey, cv::LINE_8, subpixelBits);
            cv::line(frame.grey, points[number % outlinePoints],
                     points[outlinePoints + (number + 5) % outlinePoints], grey + m_folds, 1, cv::LINE_8,
                     subpixelBits);
        }
        if (const float post = m_walk.filming.post; post > 0) {
            const cv::Rect hidden =
                pixelsOf(Box::around(camera.project({m_postPlace - walkingSpeed * fromMiddle, 0.5F, 0}).x,
                                     frameHeight / 2.F, post * bodyPixels, frameHeight),
                         frame.mask.size());
            frame.mask(hidden).setTo(0);
            frame.grey(hidden).setTo(m_greys.back());
        }
        if (m_shaded)
            cv::GaussianBlur(frame.grey, frame.grey, {3, 3}, 0);
        return frame;
    }

private:
    [[nodiscard]] cv::Mat scenery(const Camera& camera) const {
        const cv::Mat& field = noiseField();
        const auto start = [](float offset, int room) { return (cvRound(-offset) % room + room) % room; };
        const cv::Point corner(start(camera.offset().x + 190, field.cols - frameWidth),
                               start(camera.offset().y + 170, field.rows - frameHeight));
        cv::Mat grey;
        field(cv::Rect(corner, cv::Size(frameWidth, frameHeight))).convertTo(grey, CV_8U, m_clutter, m_scenery);
        return grey;
    }

    const RenderedWalk& m_walk;
    double m_seconds;
    bool m_shaded; ///< Or else only the mask is painted.
    Random m_random;
    float m_phase;
    float m_scenery;
    float m_clutter;
    float m_folds;
    float m_drift;
    float m_postPlace;
    std::array<float, 6> m_greys{};
};

class NoFlow final : public FlowMethod {
public:
    cv::Mat between(const cv::Mat& from, const cv::Mat& /*to*/) override {
        return cv::Mat::zeros(from.size(), CV_32FC2);
    }
};

/// Spoils the true mask, which comes in the place of the background, as real sources of silhouettes do.
class FaultySegmenter final : public Segmenter {
public:
    explicit FaultySegmenter(const RenderedWalk& walk) : m_filming(walk.filming), m_random(walk.seed, 1) {}

private:
    cv::Mat segment(const Pictures& pictures, const Box& view, cv::Size size) override {
        cv::Mat mask;
        crop(pictures.background, view, size, false).convertTo(mask, CV_32F, 1.0 / 255);
        cv::GaussianBlur(mask, mask, {5, 5}, m_filming.softness);
        const cv::Mat onEdge = mask.mul(1 - mask) * (4 * m_filming.roughness);
        mask += onEdge.mul(somewhereIn(noiseField(), size, m_random));
        if (m_filming.holes > 0)
            mask -= cv::max(somewhereIn(noiseField(), size, m_random) - (2.6 - m_filming.holes), 0) * 2;
        mask = (mask - m_filming.level) *
                   std::max(0.6F + 2 * m_filming.softness, 0.5F / std::min(m_filming.level, 1 - m_filming.level)) +
               0.5;
        return cv::min(cv::max(mask, 0), 1);
    }

    Filming m_filming;
    Random m_random;
};

} // namespace

Filming Filming::random(Random& random) {
    const auto chance = [&](float share) { return random.between(0, 1) < share; };
    const float height = chance(0.85F) ? random.between(0.45F, 1.2F) : random.between(1.2F, 2.6F);
    const float distance = std::max(2.2F * std::exp(random.between(0, 1.6F)), 1.3F * height);
    const float bearing = random.between(0, turn);
    const bool byNetwork = chance(0.55F);
    return {.fps = std::array{25.0, 25.0, 25.0, 30.0, 30.0, 12.5, 8.0}[random.below(7)],
            .camera = {distance * std::cos(bearing), height, distance * std::sin(bearing)},
            .aim = cv::Vec3f(random.normal(0, 0.11F) * distance, 0.5F, random.normal(0, 0.11F) * distance),
            .roll = random.normal(0, 0.015F),
            .softness = byNetwork ? random.between(0.6F, 1.3F) : random.between(0.3F, 0.7F),
            .level = random.normal(0.47F, 0.06F),
            .roughness = random.between(0.04F, byNetwork ? 0.2F : 0.3F),
            .holes = !byNetwork && chance(0.5F) ? random.between(0, 1.2F) : 0,
            .shadow = !byNetwork && chance(0.3F) ? random.between(0.2F, 1) : 0,
            .post = std::abs(std::sin(bearing)) > 0.6F && chance(0.08F) ? random.between(0.04F, 0.16F) : 0};
}

RenderedWalk RenderedWalk::of(std::uint64_t person, std::uint64_t walk) {
    Random own(person);
    RenderedWalk result{Build::random(own), Outfit::random(own), Gait::random(own)};
    Random today(person, walk + 1);
    const float occasion = today.between(0, 1);
    const bool anotherDay = occasion < 0.15F;
    if (anotherDay)
        result.outfit = Outfit::random(today);
    if (occasion > 0.8F)
        result.outfit = result.outfit.withCoat(today);
    if (today.between(0, 1) < 0.22F)
        result.outfit = result.outfit.withLoad(today);
    result.gait = result.gait.varied(today, anotherDay ? 1.7F : 1);
    result.filming = Filming::random(today);
    result.seed = today.bits();
    return result;
}

Regions RenderedWalk::regions(int steps, bool flow) const {
    const WithoutIpp withoutIpp;
    const double seconds = double(steps + 1) / regionRate;
    VideoInfo info{.width = frameWidth, .height = frameHeight, .rate = filming.fps};
    Track track;
    for (int frame = 0; frame <= cvCeil(seconds * filming.fps); ++frame) {
        info.times.push_back(frame / filming.fps);
        track.put(frame, {Box::around(frameWidth / 2.F, frameHeight / 2.F, bodyPixels / 2, bodyPixels)});
    }
    Painter painter(*this, seconds, flow);
    std::map<int, Frame> frames;
    const auto frameAt = [&](int number) -> const Frame& {
        return frames.contains(number) ? frames.at(number) : frames[number] = painter.paint(info.times[number]);
    };
    const auto representation = makeAlignedFlow(flow ? makeDisFlow() : std::make_unique<NoFlow>(),
                                                std::make_unique<FaultySegmenter>(*this));
    Draft draft = representation->plan(track, info);
    for (const Step* before = nullptr; Step& step : draft.steps) {
        const Frame& now = frameAt(step.frame);
        step.picture = before && before->frame == step.frame
                           ? before->picture
                           : representation->compute(step, {now.grey, frameAt(step.next).grey, now.mask});
        before = &step;
    }
    return Regions(representation->encode(std::move(draft)));
}

} // namespace amble
