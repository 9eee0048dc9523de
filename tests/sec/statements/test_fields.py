"""Each sample marks the line that a field must go to. No other line may have one."""

import re

import pytest

from tests.sec.statements.support import balance, cash_flow, filing, income, report

INCOME = {
    "one kind of revenue": """
    Collaboration revenue | 820 | 610 =revenue
    Operating expenses:
      Research | 4,120 | 3,300
    Net loss | (3,300) | (2,690) =net_income""",
    "trust with an operating partnership": """
    Rental income | 9,900 | 9,000 =revenue
    Property expenses | 8,500 | 7,800
    Net income | 1,400 | 1,200
    Net income attributable to OP Units | (40) | (30)
    Net income attributable to common stockholders | 1,360 | 1,170 =net_income""",
    "partnership": """
    Sales | 9,900 | 9,000 =revenue
    Costs | 8,300 | 7,620
    Income and mining tax expense | 200 | 180 =income_tax
    Net income | 1,400 | 1,200
    Attributable to:
      Common unitholders | 1,360 | 1,170 =net_income
      Noncontrolling interests | 40 | 30
    Net income per limited partner unit:
      Common units - basic | 2.73 | 2.60 =eps_basic
      Common units - diluted | 2.70 | 2.57 =eps_diluted""",
    "investment company": """
    Interest | 2,900 | 2,810
    Fees | 173 | 190
    Total investment income | 3,073 | 3,000 =revenue
    Expenses | 690 | 702
    Net increase in stockholders' equity resulting from operations | 2,383 | 2,298 =net_income""",
    "bank": """
    Interest income:
      Loans, including fees | 8,410 | 7,220
      Securities | 1,150 | 980
      Total interest income | 9,560 | 8,200
    Interest expense | 3,120 | 1,940
    Net interest income | 6,440 | 6,260
    Noninterest revenue:
      Net gains | 35 | 12
      Fees | 1,405 | 1,378
      Total noninterest revenues | 1,440 | 1,390
    Total revenue, net of interest expense | 7,880 | 7,650 =revenue
    Noninterest expense | 5,010 | 4,930
    Income before income tax expense | 2,870 | 2,720
    Applicable income taxes | 610 | 570 =income_tax
    Net income before attribution to noncontrolling interests | 2,260 | 2,150
    Noncontrolling interests | 14 | 11
    Harbor's net income | 2,246 | 2,139 =net_income
    Net income applicable to common shareholders | 2,146 | 2,039
    Per common share information:
      Earnings | 2.15 | 2.04 =eps_basic
      Diluted earnings | 2.11 | 2.01 =eps_diluted
      Dividends paid | 0.88 | 0.80
    Average diluted common shares outstanding | 1,017 | 1,014""",
    "insurer": """
    Revenues:
      Premiums earned | 6,210 | 5,870
      Net investment income | 840 | 790
      Other revenues | 31 | 28
      | 7,081 | 6,688 =revenue
    Claims and expenses | 6,120 | 5,930
    Income before federal income taxes | 961 | 758
    Federal income taxes:
      Current | 180 | 171
      Deferred | 13 | (22)
      Total | 193 | 149 =income_tax
    Net income | 768 | 609 =net_income
    Preferred dividends | 20 | 20
    Net income available to shareholders | 748 | 589
    Net income per share:
      Primary | 3.74 | 2.95 =eps_basic
      Fully diluted | 3.61 | 2.88 =eps_diluted""",
    "utility": """
    Operating Revenues:
      Electric | 7,140 | 6,920
      Gas | 1,830 | 1,990
      Total Operating Revenues | 8,970 | 8,910 =revenue
    Operating Expenses:
      Fuel | 6,410 | 6,520
      Taxes other than income taxes | 620 | 590
      Total Operating Expenses | 7,030 | 7,110
    Operating Income | 1,940 | 1,800 =operating_income
    Income From Continuing Operations Before Income Taxes | 1,940 | 1,800
    Income Tax Expense | 310 | 290 =income_tax
    Loss on disposal | (50) | (10)
    Income tax benefit | 11 | 2
    Net Income | 1,591 | 1,502
    Net Loss Attributable to Noncontrolling Interests | 19 | 23
    Net Income for Common Stock | 1,610 | 1,525 =net_income
    Earnings Per Share - Basic and Diluted:
      Income from continuing operations:
        Basic | 4.12 | 3.83
        Diluted | 4.10 | 3.81
      Loss from discontinued operations:
        Basic and Diluted | (0.10) | (0.02)
      Net income:
        Basic | 4.02 | 3.81 =eps_basic
        Diluted | 4.00 | 3.79 =eps_diluted""",
    "real estate trust": """
    Revenues:
      Rental (including reimbursable) | 3,950 | 3,290 =revenue
    Property expenses | 2,880 | 2,410
    Operating income before gain on sales of real estate | 1,070 | 880
    Gain on sales of real estate | 25 | 102
    Operating income | 1,095 | 982 =operating_income
    Income and other tax expense | (52) | (45) =income_tax
    Net income | 1,043 | 937
    Net income attributable to noncontrolling interests:
      Common units | (31) | (28)
      Joint ventures | (4) | (3)
    Net income available to common stockholders | 1,008 | 906 =net_income
    Amounts available to common stockholders per common share:
      Net income, basic and diluted | 1.26 | 1.42 =eps_basic =eps_diluted
    Weighted average common shares outstanding:
      Basic | 800 | 638
      Diluted | 801 | 639""",
    "loss-maker": """
    Operating expenses:
      Research and development | 4,120 | 3,310
      General and administrative | 1,870 | 1,540
      Total operating expenses | 5,990 | 4,850
    Loss from operations | (5,990) | (4,850) =operating_income
    Other income:
      Grant revenue | 120 | 40
      Interest | 61 | 15
    Net loss and comprehensive loss | (5,809) | (4,795) =net_income
    Net loss per common share outstanding | (0.58) | (0.53) =eps_basic =eps_diluted
    Shares used in computing net loss per share, basic and diluted | 10,016 | 9,047""",
    "with comprehensive income": """
    Sales of products | 7,110 | 6,480
    Sales of services | 1,290 | 1,170
    Revenues, net | 8,400 | 7,650 =revenue
    Cost of sales | 5,230 | 4,910
    Gross margin | 3,170 | 2,740 =gross_profit
    Provision for (benefit from) income taxes (Note 9) | 640 | 550 =income_tax
    Net earnings | 2,530 | 2,190
    Net earnings attributable to:
      Harbor Lantern | 2,480 | 2,150 =net_income
      Non-controlling interests | 50 | 40
    Other comprehensive income:
      Translation | 44 | (31)
      Total income tax effect | (9) | 7
    Comprehensive income attributable to Harbor Lantern | 2,515 | 2,126
    Basic EPS | 2.48 | 2.15 =eps_basic
    EPS - assuming dilution | 2.41 | 2.10 =eps_diluted""",
    "sales and other income": """
    Sales and revenues:
      Net sales | 5,560 | 4,790
      Finance income | 468 | 337
      Total | 6,028 | 5,127 =revenue
    Costs | 4,810 | 4,230
    Profit of consolidated companies | 1,218 | 897
    Less: Profit (loss) attributable to noncontrolling interests | (3) | (1)
    Profit 1 | 1,221 | 898 =net_income
    Profit per common share | 20.24 | 12.72 =eps_basic
    Profit per common share - diluted 2 | 20.12 | 12.64 =eps_diluted""",
    "two businesses with no total": """
    Cars:
      Sales | 9,156 | 8,440
      Costs | 9,013 | 8,618
    Loans:
      Revenues | 1,695 | 1,572
      Costs | 1,426 | 1,388
    Minority interest | 12 | 8
    Net income | 400 | (2) =net_income""",
    "no line for the parent's share": """
    Sales | 900 | 800 =revenue
    Net income | 90 | 80
    Net income attributable to noncontrolling interests | 30 | 20""",
}
BALANCE = {
    "bank": """
    Cash and due from banks | 310 | 290
    Interest-bearing deposits | 1,120 | 870
    Total cash and cash equivalents | 1,430 | 1,160 =cash
    Loans | 9,040 | 8,610
    Total assets (a) | 10,470 | 9,770 =total_assets
    Deposits | 9,380 | 8,760
    Total liabilities | 9,380 | 8,760 =total_liabilities
    Total liabilities and equity | 10,470 | 9,770
    Assets of consolidated trusts:
      Cash and cash equivalents | 12 | 11
      Total assets | 412 | 398""",
    "totals with no labels": """
    Assets:
      Current assets:
        Cash and equivalents, including $12 and $9 of VIEs | 655 | 174 =cash
        Prepaid | 43 | 124
        | 698 | 298 =current_assets
      Plant | 1,750 | 616
      | 2,448 | 914 =total_assets
    Current liabilities:
      Accounts payable | 626 | 131
      Wages | 167 | 43
      | 793 | 174 =current_liabilities
    Members' equity | 1,655 | 740
    | 2,448 | 914""",
}
CASH_FLOW = {
    "bare activities": """
    Operations:
      Net income | 880 | 720
      Other operating activities | 35 | 41
      Net cash from operations | 915 | 761 =operating_cash_flow
    Financing:
      Dividends | (210) | (190)
      Debt | (50) | 25
      Net cash used | (260) | (165) =financing_cash_flow
    TOTAL INVESTING ACTIVITIES | (480) | (455) =investing_cash_flow
    Non-cash financing activities | 7 | 3""",
    "discontinued operations": """
    Cash provided by operating activities - continuing operations | 557 | 404
    Cash provided (used) by operating activities - discontinued operations | (39) | 187
    Net cash flows provided by/(used in) operating activities | 518 | 591 =operating_cash_flow
    Cash used for investing activities of continuing operations | (93) | (89) =investing_cash_flow
    Discontinued operations:
      Net cash used in investing activities | (29) | (86)
      Net cash used in financing activities | (20) | (81)""",
}
SAMPLES = {
    f"{make.__name__}: {name}": (make, rows)
    for make, samples in [(income, INCOME), (balance, BALANCE), (cash_flow, CASH_FLOW)]
    for name, rows in samples.items()
}


def fields(text, **options):
    """Each field's first figure, without its scale."""
    return {
        line.field: abs(next(iter(line.figures.values())).amount).as_tuple().digits
        for statement in report(filing(text), **options).statements
        for line in statement.lines
        if line.field
    }


def digits(text):
    return tuple(map(int, re.sub(r"\D", "", text).lstrip("0")))


@pytest.mark.parametrize(("make", "rows"), SAMPLES.values(), ids=SAMPLES)
def test_fields_go_to_their_lines(make, rows):
    marked = {
        field: digits(line.split("|")[1])
        for line in rows.splitlines()
        for field in re.findall(r"=(\w+)", line)
    }
    assert fields(make(re.sub(r" =\w+", "", rows))) == marked


def test_a_mapping_adds_fields_and_overrides_the_standard_ones(tmp_path):
    path = tmp_path / "mapping.toml"
    path.write_text(
        '[columns]\nrevenue = ["operating revenues  ELECTRIC"]\nfuel = ["Fuel"]\n'
        'net_income = ["Net income"]\n"cash_flow.profit" = ["Operating income", "Depreciation"]'
    )
    rows = re.sub(r" =\w+", "", INCOME["utility"]).replace("Fuel", "Fuel (Note 4)")
    found = fields(income(rows) + cash_flow(), mapping=str(path))
    wanted = {"revenue": "7140", "fuel": "6410", "net_income": "1591", "profit": "439"}
    wanted["operating_income"] = "1940"
    assert {name: found[name] for name in wanted} == {k: digits(v) for k, v in wanted.items()}
