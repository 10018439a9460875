#include "core/exchange/npy.h"

#include <format>

namespace amble {

std::string encodeNpy(const TensorView& tensor) {
    static const std::map<std::string, std::string> types{{"F16", "<f2"}, {"F32", "<f4"}, {"U8", "|u1"}};
    std::string header = std::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({},), }}",
                                     types.at(tensor.type), std::format("{:n}", tensor.shape));
    constexpr std::size_t prefix = 10;
    constexpr std::size_t alignment = 64;
    header.append(alignment - 1 - (prefix + header.size()) % alignment, ' ') += '\n';
    std::string bytes{'\x93', 'N', 'U', 'M', 'P', 'Y', 1, 0, char(header.size() % 256), char(header.size() / 256)};
    return bytes.append(header).append(tensor.bytes);
}

} // namespace amble
