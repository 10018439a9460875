#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

struct XXH3_state_s;

namespace amble {

template <typename T>
std::string_view bytesOf(std::span<const T> values) {
    static_assert(std::is_trivially_copyable_v<T>);
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

/// A 128-bit XXH3 hash, to recognise content. It is no defence against forgery.
class Hash {
public:
    Hash();
    Hash& add(std::string_view bytes);
    template <typename T>
    Hash& addValue(const T& value) {
        return add(bytesOf(std::span(&value, 1)));
    }
    [[nodiscard]] std::string hex() const;

private:
    std::shared_ptr<XXH3_state_s> m_state;
};

} // namespace amble
