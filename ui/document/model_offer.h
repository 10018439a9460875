#pragma once

#include "ui/document/document.h"

namespace amble {

/// Calls `next`. The first time that the default detector or mask network is missing, it first asks whether to
/// download them, and waits for that. Where they stay missing, it says what that costs.
void withDefaultModels(QWidget* parent, Document& document, const std::function<void()>& next);

} // namespace amble
