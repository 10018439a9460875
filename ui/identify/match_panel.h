#pragma once

#include "core/workflows/recognition/watch.h"
#include "ui/document/document.h"
#include "ui/document/match_strip.h"
#include "ui/identify/why_view.h"

namespace amble {

/// A watched person playing beside their best matches, and why the best is the best.
class MatchPanel : public QWidget {
    Q_OBJECT

public:
    explicit MatchPanel(Document& document);
    /// `person` may be null.
    void present(const Watched* person, bool blur);

private:
    Document& m_document;
    MatchStrip* m_strip;
    WhyView* m_why;
    std::map<std::pair<int, bool>, std::shared_ptr<const Clip>> m_clips; ///< By enrolment and blur.
};

} // namespace amble
