#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace amble {

/// FlowNet2 (Ilg et al., 2017), with the layer names of NVIDIA's checkpoint. Threads may share one.
class FlowNet2 {
public:
    /// Its weights are undefined until load().
    explicit FlowNet2(const std::string& device);

    /// From that checkpoint, as torch.save wrote it.
    void load(std::string_view bytes, const std::string& name);
    [[nodiscard]] std::int64_t parameterCount() const;

    /// Takes two RGB pictures whose sides are multiples of 64, and gives rows × columns × 2 steps, in pixels.
    [[nodiscard]] std::vector<float> between(std::span<const std::uint8_t> first,
                                             std::span<const std::uint8_t> second, int rows, int columns) const;

private:
    class Layers;

    std::shared_ptr<Layers> m_layers;
    std::string m_device;
};

} // namespace amble
