#include "ui/kind/rules_view.h"

#include "core/base/words.h"
#include "ui/advice/coaching.h"
#include "ui/cards/theme.h"
#include "ui/look/style.h"
#include "ui/look/text_size.h"
#include "ui/reasons/card_names.h"

#include <QPainter>
#include <QScroller>

namespace estaminet::ui {
namespace {

QString tagged(const QString& tag, const QString& text)
{
    return QString("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

QString captionOf(const Figure& figure, Pattern pattern)
{
    QStringList ranks;
    for (const std::string_view word : splitWords(figure.cards)) {
        if (const Face face = parseCard(word.substr(0, 2)))
            ranks << CardNames::of(face->rank(), pattern);
    }
    return QString(figure.caption).replace("%1", ranks.join(", "));
}

QImage pictureOf(std::string_view cards, const CardPainter& deck, qreal pixelRatio)
{
    constexpr qreal scale = 0.5; // Eight cards fit in the smallest window.
    constexpr QSizeF place = cardSize * scale + QSizeF(7, 16);
    std::vector<Sprite> sprites;
    qreal left = 3;
    for (const std::string_view word : splitWords(cards)) {
        const Face face = parseCard(word.substr(0, 2));
        const QPointF centre(left + place.width() / 2, place.height() / 2);
        if (face)
            sprites.push_back({face, {centre, 0, scale}, scale, false, word.ends_with('*')});
        left += face ? place.width() : place.width() / 3;
    }
    return drawn((QSizeF(left + 3, place.height()) * pixelRatio).toSize(), pixelRatio,
                 [&](QPainter& painter) {
                     for (const Sprite& sprite : sprites)
                         deck.draw(painter, sprite);
                 });
}

} // namespace

RulesView::RulesView(const GameKind& kind, const RuleValues& chosen, const Theme& theme)
{
    setAccessibleName(tr("The rules of %1").arg(kind.words().title));
    QPalette paper = palette();
    paper.setColor(QPalette::Base, colour::paper);
    paper.setColor(QPalette::Text, colour::black);
    setPalette(paper);
    QScroller::grabGesture(viewport());
    document()->setDefaultFont(plainFont(15 * textSize()));
    document()->setDocumentMargin(20);
    document()->setDefaultStyleSheet(QString("h2, i { color: %1 }").arg(colour::blueInk.name()));

    QString page;
    for (const RulesSection& section : kind.coaching.rules(chosen)) {
        page += tagged("h2", section.title);
        for (const QString& paragraph : section.paragraphs)
            page += tagged("p", paragraph);
        for (const Figure& figure : section.figures)
            page += figureMarkup(figure, theme, kind.patternIn(theme));
    }
    setHtml(page + houseRulesMarkup(kind, chosen));
}

QString RulesView::figureMarkup(const Figure& figure, const Theme& theme, Pattern pattern)
{
    const QString name = "figure" + QString::number(++m_pictures);
    const QImage picture = figure.picture.isNull()
                               ? pictureOf(figure.cards, theme.cards(pattern), devicePixelRatioF())
                               : figure.picture;
    document()->addResource(QTextDocument::ImageResource, name, picture);
    return QString("<p align='center'><img src='%1'><br>%2</p>")
        .arg(name, tagged("i", captionOf(figure, pattern)));
}

QString RulesView::houseRulesMarkup(const GameKind& kind, const RuleValues& chosen)
{
    QString items;
    for (std::size_t rule = 0; rule < kind.type.rules.size(); ++rule) {
        const HouseRule& offered = kind.type.rules[rule];
        const auto value = std::ranges::find_if(
            offered.values, [&](const RuleValue& each) { return isChosen(chosen, offered.name, each); });
        const auto index = value == offered.values.end() ? 0 : value - offered.values.begin();
        items += tagged("li", kind.words().rules[rule].values[index]);
    }
    return tagged("h2", tr("House rules in force")) + "<ul>" + items + "</ul>" +
           tagged("p", tr("You can choose others when you start a new game."));
}

} // namespace estaminet::ui
