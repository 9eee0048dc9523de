import pytest

from tests.markup.support import cell

TWELVE = "<math><semantics><mn>12</mn><annotation>12</annotation></semantics></math>"


@pytest.mark.parametrize(
    "content",
    [
        TWELVE,
        f"<span class=katex><span class=katex-mathml>{TWELVE}</span><span>12</span></span>",
        f"<mjx-container><svg></svg><mjx-assistive-mml>{TWELVE}</mjx-assistive-mml></mjx-container>",
        f"<span class=MathJax><nobr>12</nobr><span>{TWELVE}</span></span><script>12</script>",
        f"<span class=mwe-math-element><span hidden>{TWELVE}</span><img alt='{{12}}'></span>",
        "<span class=katex><span class=katex-html>12</span></span>",
    ],
)
def test_a_formula_is_given_once(content):
    assert cell(content).text == "12"


@pytest.mark.parametrize(
    ("mathml", "text"),
    [
        (
            "<mn>2</mn> <mo>×</mo> <msup><mn>10</mn><mrow><mo>−</mo><mn>5</mn></mrow></msup>",
            "2×10⁻⁵",
        ),
        ("<msup><mi>e</mi><mrow><mi>x</mi><mo>+</mo><mn>1</mn></mrow></msup>", "e^(x+1)"),
        ("<msubsup><mi>x</mi><mn>1</mn><mn>2</mn></msubsup>", "x₁²"),
        ("<msub><mi>V</mi><mi>max</mi></msub>", "V_max"),
        ("<mn>3</mn><mfrac><mn>1</mn><mn>2</mn></mfrac>", "3 1/2"),
        ("<msqrt><mi>a</mi><mo>+</mo><mi>b</mi></msqrt>", "√(a+b)"),
        ("<mroot><mn>8</mn><mn>3</mn></mroot>", "³√8"),
        ("<mphantom><mn>0</mn></mphantom><mn>5</mn><mtext> kg</mtext>", "5 kg"),
        ("<mrow>" * 3000 + "<mn>5</mn>", "5"),
    ],
    ids=range(9),
)
def test_mathml_on_one_line(mathml, text):
    assert cell(f"<math>{mathml}</math>").text == text


def test_mathml_with_a_prefix():
    power = "<m:math><m:msup><m:mn>10</m:mn><m:mn>3</m:mn></m:msup></m:math>"
    assert cell(power).text == "10³"


def test_a_preview_counts_only_until_the_formula_is_drawn():
    preview = "<span class=MathJax_Preview>12</span>"
    drawn = "<span class=MathJax><math><mn>12</mn></math></span>"
    assert cell(preview + drawn).text == cell(preview).text == "12"
