#pragma once

#include "core/exchange/marks.h"
#include "core/project/reconcile.h"

namespace amble {

/// Between a video's annotation and its marks. A box in a walk carries the walk's labels, with the attribute `walk`
/// for its number and `excluded` if it is.

/// Every box that is not hidden, by track and then by frame.
std::vector<Mark> marksOf(const Annotation& annotation);

/// Takes marks that all have a track and a frame counted from 0. Where none names its walk, `cut` finds the walks,
/// and they are split where the labels change. Errors call the marks `source`.
Annotation annotationOf(std::vector<Mark> marks, const WalkCutter& cut, const std::string& source);

/// `imported` in the place of `old`, whose labels it keeps where it has none of its own.
Annotation superseded(const Annotation& old, Annotation imported);

} // namespace amble
