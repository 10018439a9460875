#include "ui/identify/match_panel.h"

#include "core/vision/imaging/blur.h"
#include "ui/common/pictures.h"
#include "ui/common/widgets.h"
#include "ui/identify/live_picture.h"

namespace amble {
namespace {

constexpr std::size_t matchesShown = 4;

std::shared_ptr<const Clip> clipOf(const std::vector<cv::Mat>& pictures, bool blur) {
    auto clip = std::make_shared<Clip>();
    for (const cv::Mat& each : pictures) {
        cv::Mat picture = each.clone();
        if (blur)
            blurPeople(picture, std::array{Box{0, 0, clipWidth, clipHeight}}); // a neighbour may be in it too
        clip->pictures.push_back(imageOf(picture));
    }
    return clip;
}

} // namespace

MatchPanel::MatchPanel(Document& document)
    : m_document(document), m_strip(new MatchStrip(document.project())), m_why(new WhyView) {
    m_strip->setToolTip({});
    fill(this, row({{m_strip, 3}, {m_why, 2}}, 4));
    present(nullptr, false);
}

void MatchPanel::present(const Watched* person, bool blur) {
    m_why->setVerdict(person ? person->verdict : Verdict());
    if (!person || person->capture->clip.empty()) {
        m_clips.clear();
        m_strip->setCards({}, person ? tr("They have not walked for long enough.")
                                     : tr("Click a person to see their best matches."));
        return;
    }
    std::vector<MatchStrip::Card> cards{{.title = tr("Track %1").arg(person->number),
                                         .detail = shortCaptionOf(*person),
                                         .clip = clipOf(person->capture->clip, blur)}};
    auto before = std::exchange(m_clips, {});
    for (const Candidate& match : person->verdict.matches) {
        if (cards.size() > matchesShown)
            break;
        auto& clip = m_clips[{match.enrolment, blur}] = before[{match.enrolment, blur}];
        if (!clip)
            m_document.attempt(
                [&] { clip = clipOf(decodeClip(Enrolments(m_document.project()).clip(match.enrolment)), blur); });
        cards.push_back(
            {.title = qs(match.person), .detail = tr("score %1").arg(match.score, 0, 'f', 2), .clip = clip});
    }
    if (person->verdict.kind == Verdict::Kind::Named)
        cards[1].right = true;
    m_strip->setCards(std::move(cards));
}

} // namespace amble
