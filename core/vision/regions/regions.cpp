#include "core/vision/regions/regions.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/system/compression.h"
#include "core/system/files.h"

namespace amble {

std::string describe(Drop reason) {
    switch (reason) {
    case Drop::Trimmed:
        return phrase("trimmed from the end of the walk");
    case Drop::Jump:
        return phrase("the picture or the box jumps");
    case Drop::AtEdge:
        return phrase("the edge of the picture cuts the person");
    case Drop::Empty:
        return phrase("the silhouette is empty");
    case Drop::Resampled:
        return phrase("skipped to even out the frame rate");
    case Drop::NoNextFrame:
        return phrase("flow needs a next frame");
    case Drop::Hidden:
        return phrase("the person is hidden, or the silhouette is noisy");
    case Drop::Frozen:
        return phrase("the video repeats a frame");
    case Drop::SlowMotion:
        return phrase("skipped to undo slow motion");
    }
    return {};
}

std::string Regions::encode(const std::vector<cv::Mat>& pictures, const std::vector<int>& frames,
                            const std::map<int, Drop>& dropped, bool mirrored) {
    const cv::Mat model = pictures.empty() ? cv::Mat() : pictures.front();
    std::vector<cv::Mat> distinct;
    for (std::size_t i = 0; i < pictures.size(); ++i)
        if (i == 0 || frames[i] != frames[i - 1])
            distinct.push_back(pictures[i]);
    const int count = int(distinct.size());
    cv::Mat halves(count * model.rows, model.cols, CV_16FC(model.channels()));
    for (int i = 0; i < count; ++i)
        distinct[i].convertTo(halves.rowRange(i * model.rows, (i + 1) * model.rows), CV_16F);
    std::vector<int> pairs;
    for (const auto& [frame, reason] : dropped)
        pairs.insert(pairs.end(), {frame, int(reason)});
    Safetensors file{.metadata = {{"mirrored", mirrored ? "yes" : "no"}}};
    file.tensors["values"] = {"F16",
                              {count, model.rows, model.cols, model.channels()},
                              bytesOf<uchar>({halves.data, halves.total() * halves.elemSize()})};
    file.tensors["frames"] = {"I32", {std::ssize(frames)}, bytesOf<int>(frames)};
    file.tensors["dropped"] = {"I32", {std::int64_t(dropped.size()), 2}, bytesOf<int>(pairs)};
    // Silhouettes shrink to a tenth. Flow hardly would, and stays as it is so that it can be mapped.
    return model.channels() > 1 ? file.encode() : compressedFile(file.encode());
}

Regions::Regions(std::string bytes) {
    const auto kept = std::make_shared<const std::string>(std::move(bytes));
    m_storage = kept;
    read(*kept, "regions", false);
}

Regions Regions::open(const Path& file, bool verify) {
    const auto mapped = std::make_shared<const MappedFile>(file);
    Regions regions;
    regions.m_storage = mapped;
    regions.read(mapped->bytes(), toText(file), verify);
    return regions;
}

void Regions::read(std::string_view bytes, const std::string& name, bool verify) {
    Safetensors file = Safetensors::decode(bytes, name, verify);
    if (auto decompressed = decompressedFile(file, name)) {
        const auto plain = std::make_shared<const std::string>(std::move(*decompressed));
        file = Safetensors::decode(*plain, name, false);
        m_storage = plain;
    }
    m_mirrored = file.metadata["mirrored"] == "yes";
    m_values = file.tensors["values"];
    m_frames = file.tensors["frames"].copy<int>();

    std::int64_t pictures = 0;
    for (std::size_t i = 0; i < m_frames.size(); ++i) {
        pictures += i == 0 || m_frames[i] != m_frames[i - 1] ? 1 : 0;
        m_order.push_back(pictures - 1);
    }
    if (m_values.type != "F16" || m_values.shape.size() != 4 || m_values.shape[0] != pictures)
        throw Error(Fault::BadInput, "{} does not hold regions.", name);
    const auto pairs = file.tensors["dropped"].copy<int>();
    for (std::size_t i = 0; i + 1 < pairs.size(); i += 2)
        m_dropped[pairs[i]] = Drop(pairs[i + 1]);
}

std::string_view Regions::bytesOfStep(int step) const {
    const std::int64_t picture = m_order.at(step);
    const std::size_t size = m_values.bytes.size() / m_values.shape[0];
    return m_values.bytes.substr(picture * size, size);
}

cv::Mat Regions::picture(int step) const {
    cv::Mat halves(int(m_values.shape[1]), int(m_values.shape[2]), CV_16FC(int(m_values.shape[3])));
    std::memcpy(halves.data, bytesOfStep(step).data(), halves.total() * halves.elemSize());
    cv::Mat floats;
    halves.convertTo(floats, CV_32F);
    return floats;
}

} // namespace amble
