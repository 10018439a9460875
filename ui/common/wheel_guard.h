#pragma once

namespace amble {

/// From now on, the wheel changes a combo box or a spin box only while that has the focus. Otherwise it scrolls
/// what lies around it.
void guardFieldsFromWheel();

} // namespace amble
