#pragma once

#include "core/base/random.h"
#include "core/project/annotation.h"

namespace amble::test {

/// Three tracks in 200 frames, one with two walks and one with none.
Annotation sampleAnnotation();
/// Any of the user's edits, with any arguments. Like them, it may refuse by throwing an Error.
void editAtRandom(Annotation& annotation, Random& random);

} // namespace amble::test
