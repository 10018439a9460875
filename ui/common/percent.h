#pragma once

#include "core/base/phrase.h"

#include <QString>

namespace amble {

/// A share in whole percent. Within 1% of either end it gains decimals, so that only 0 reads "0%" and only 1
/// "100%".
inline QString percent(double share) {
    const double value = 100 * share;
    if (value > 0 && value < 1)
        return QString::number(value, 'g', 1) + '%';
    if (value > 99 && value < 100)
        return QString::number(100 - QString::number(100 - value, 'g', 1).toDouble()) + '%';
    return QString::number(hundredthsOf(share)) + '%';
}

} // namespace amble
