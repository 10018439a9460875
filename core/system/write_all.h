#pragma once

#include <QIODevice>

namespace amble {

/// On failure, the device's errorString() has the cause. Qt reports none for a write that only falls short; the
/// next one, which writes nothing, has it.
inline bool writeAll(QIODevice& device, std::string_view bytes) {
    while (!bytes.empty()) {
        const qint64 written = device.write(bytes.data(), qint64(bytes.size()));
        if (written <= 0)
            return false;
        bytes.remove_prefix(written);
    }
    return true;
}

} // namespace amble
