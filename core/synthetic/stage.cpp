#include "core/synthetic/stage.h"

#include "core/base/random.h"

#include <opencv2/imgproc.hpp>

#include <array>

namespace amble {
namespace {

constexpr float offstage = 0.35F; // body heights beyond the edge at which nothing shows

cv::Vec3f randomColour(Random& random, float low, float high) {
    return {random.between(low, high), random.between(low, high), random.between(low, high)};
}

cv::Mat paintScenery(cv::Size size, std::uint64_t seed) {
    Random random(seed);
    cv::Mat picture(size, CV_32FC3, cv::Scalar(randomColour(random, 195, 225)));
    picture.rowRange(size.height * 6 / 10, size.height) = cv::Scalar(randomColour(random, 160, 185));
    cv::RNG generator(seed + 1);
    for (const int rows : {6, 30, 100}) {
        cv::Mat noise(rows, rows * size.width / size.height, CV_32F);
        generator.fill(noise, cv::RNG::UNIFORM, -7, 7);
        cv::resize(noise, noise, size, 0, 0, cv::INTER_CUBIC);
        cv::cvtColor(noise, noise, cv::COLOR_GRAY2BGR);
        picture += noise;
    }
    picture.convertTo(picture, CV_8U);
    cv::putText(picture, "synthetic", {size.height / 40, size.height / 14}, cv::FONT_HERSHEY_SIMPLEX,
                size.height / 600.0, cv::Scalar::all(130), std::max(1, size.height / 300), cv::LINE_AA);
    return picture;
}

cv::Rect2f boundsOf(const Limb& limb) {
    const auto around = [](cv::Point2f centre, float radius) {
        return cv::Rect2f(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
    };
    return around(limb.from, limb.fromRadius) | around(limb.to, limb.toRadius);
}

/// Paints a limb with a pattern that is fixed to it. `next` is the same limb a frame later.
void paint(Rendering& out, const Limb& limb, const Limb& next, const cv::Vec3f& colour, float bodyHeight,
           uchar owner) {
    const auto length = float(cv::norm(limb.to - limb.from));
    const cv::Point2f axis = (limb.to - limb.from) / length;
    const cv::Point2f nextAxis = (next.to - next.from) / length;
    const cv::Rect area =
        (cv::Rect(boundsOf(limb)) + cv::Size(4, 4) - cv::Point(2, 2)) & cv::Rect({0, 0}, out.picture.size());
    for (int y = area.y; y < area.br().y; ++y)
        for (int x = area.x; x < area.br().x; ++x) {
            const cv::Point2f pixel(float(x) + 0.5F, float(y) + 0.5F);
            const float along = (pixel - limb.from).dot(axis);
            const auto across = float(axis.cross(pixel - limb.from));
            const float nearest = std::clamp(along, 0.F, length);
            const float radius = std::lerp(limb.fromRadius, limb.toRadius, nearest / length);
            const float cover = std::min(radius - std::hypot(along - nearest, across) + 0.5F, 1.F);
            if (cover <= 0)
                continue;
            const float weave = std::sin(70 * along / bodyHeight + 30 * across / bodyHeight) +
                                std::sin(85 * across / bodyHeight - 25 * along / bodyHeight);
            auto& shown = out.picture.at<cv::Vec3b>(y, x);
            shown = cv::Vec3f(shown) * (1 - cover) + colour * (cover * (limb.far ? 0.75F : 1) * (1 + 0.1F * weave));
            if (cover >= 0.5F) {
                out.owners.at<uchar>(y, x) = owner;
                out.flow.at<cv::Point2f>(y, x) =
                    next.from + nextAxis * along + cv::Point2f(-nextAxis.y, nextAxis.x) * across - pixel;
            }
        }
}

} // namespace

Stage::Stage(cv::Size size, double fps, std::uint64_t scenery, std::vector<Pass> passes)
    : m_background(paintScenery(size, scenery)), m_fps(fps), m_passes(std::move(passes)) {}

double Stage::duration(const Pass& pass, cv::Size size) {
    return (size.aspectRatio() / pass.height + 2 * offstage) / pass.walker.speed();
}

int Stage::frames() const {
    double end = 0;
    for (const Pass& pass : m_passes)
        end = std::max(end, pass.start + duration(pass, m_background.size()));
    return cvCeil(end * m_fps) + 1;
}

std::vector<Limb> Stage::placed(const Pass& pass, int frame) const {
    const double seconds = frame / m_fps - pass.start;
    const float scale = pass.height * float(m_background.rows);
    const auto place = [&](cv::Point2f point) {
        const float x = (point.x + float(seconds) * pass.walker.speed() - offstage) * scale;
        return cv::Point2f(pass.leftward ? float(m_background.cols) - x : x,
                           pass.ground * float(m_background.rows) + point.y * scale);
    };
    std::vector<Limb> limbs = pass.walker.pose(seconds);
    for (Limb& limb : limbs)
        limb = {place(limb.from),      place(limb.to), limb.fromRadius * scale,
                limb.toRadius * scale, limb.cover,     limb.far};
    return limbs;
}

Rendering Stage::render(int frame) const {
    const cv::Size size = m_background.size();
    Rendering out{m_background.clone(), cv::Mat::zeros(size, CV_8U), cv::Mat::zeros(size, CV_32FC2)};
    for (const Pass& pass : m_passes) {
        Random random(pass.outfit);
        const std::array colours{cv::Vec3f(0.6F, 0.75F, 1) * random.between(90, 160), randomColour(random, 20, 150),
                                 randomColour(random, 30, 100), randomColour(random, 20, 50)};
        const std::vector<Limb> limbs = placed(pass, frame);
        const std::vector<Limb> next = placed(pass, frame + 1);
        cv::Rect2f bounds;
        for (std::size_t i = 0; i < limbs.size(); ++i) {
            paint(out, limbs[i], next[i], colours[std::size_t(limbs[i].cover)], pass.height * float(size.height),
                  uchar(out.boxes.size() + 1));
            bounds |= boundsOf(limbs[i]);
        }
        bounds &= cv::Rect2f({0, 0}, cv::Size2f(size));
        out.boxes.push_back(bounds.empty() ? std::nullopt
                                           : std::optional(Box{bounds.x, bounds.y, bounds.width, bounds.height}));
    }
    return out;
}

} // namespace amble
