#pragma once

#include "core/base/progress.h"
#include "core/base/vectors.h"

#include <opencv2/core.hpp>

namespace amble {

/// Places vectors in the square from 0 to 1 so that neighbours by cosine stay neighbours: exact t-SNE (van der
/// Maaten and Hinton, 2008). Its time grows with the square of their number. Far distances in the result mean
/// little.
std::vector<cv::Point2f> mapEmbeddings(const Vectors& embeddings, Progress& progress);

} // namespace amble
