#pragma once

namespace amble {

/// Suits OpenCV to Amble's work. Each program calls it first.
///
/// It runs on one thread: Amble fills the processors with frames and videos side by side, and threads inside OpenCV
/// would only fight those. And its pictures start at differing places in a page. Allocators start large blocks on a
/// page's first byte, so the same pixel of the two dozen pictures that DIS sweeps together would fall into one set
/// of the processor's cache, which holds eight or twelve.
void setUpOpenCv();

} // namespace amble
