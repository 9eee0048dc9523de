def test_convert_then_validate_from_another_folder(cli, examples, tmp_path):
    (tmp_path / "out").mkdir()
    cli("convert", examples / "flies.html", "-o", "out/a b.xml", "--xsd", "flies.xsd")
    for flags in [], ["--schema", "flies.xsd"]:
        done = cli("validate", "out/a b.xml", *flags)
        assert (done.returncode, done.stdout, done.stderr) == (0, "out/a b.xml: valid\n", "")


def test_validate_goes_on_past_invalid_and_unreadable_inputs(cli, tmp_path):
    files = {"good.xml": "<r><v>1</v></r>", "bad.xml": "<r>\n<v>x</v></r>", "cut.xml": "<r>\n<v>"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert cli("schema", "good.xml", "-o", "r.xsd").returncode == 0
    assert cli("validate", "bad.xml", "--schema", "r.xsd").returncode == 1
    done = cli("validate", "bad.xml", "cut.xml", "gone.xml", "good.xml", "--schema", "r.xsd")
    assert done.returncode == 1
    bad, good = done.stdout.splitlines()
    assert bad.startswith("bad.xml:2: /r/v: ")
    assert good == "good.xml: valid"
    cut, gone = done.stderr.splitlines()
    assert "cut.xml: not well-formed XML at line 2" in cut
    assert "gone.xml: no such file" in gone


def test_validate_says_to_convert_a_page(cli):
    done = cli("validate", "-", input="<table><tr><td>1</table>")
    assert done.returncode == 1
    assert "html2xml convert" in done.stderr


def test_schema_uses_the_good_samples_and_exits_1(cli):
    done = cli("schema", "gone.xml", "-", "--to", "dtd", input="<r/>")
    assert (done.returncode, done.stdout) == (1, "<!ELEMENT r EMPTY>\n")


def test_a_failed_run_leaves_the_old_schema(cli, tmp_path):
    (tmp_path / "r.xsd").write_text("<old/>")
    assert cli("schema", "gone.xml", "-o", "r.xsd").returncode == 1
    assert cli("schema", "r.xsd", "-o", "r.xsd").returncode == 2
    assert (tmp_path / "r.xsd").read_text() == "<old/>"


def test_several_namespaces_need_files(cli, tmp_path):
    sample = '<r xmlns:p="urn:p"><p:v/></r>'
    done = cli("schema", "-", input=sample)
    assert (done.returncode, done.stdout) == (1, "")
    assert "with -o" in done.stderr
    assert "r.p.xsd" in cli("schema", "-", "-o", "r.xsd", input=sample).stderr
    assert (tmp_path / "r.p.xsd").exists()


def test_a_model_too_large_to_check_is_warned_of(cli):
    rows = "".join(f"<tr><th>Shop {n}<td>{n}" for n in range(250))
    page = f"<table><tr><th>Shop<th>Staff{rows}</table>"
    for command in ["schema", "-"], ["convert", "-", "--xsd", "shops.xsd"]:
        done = cli(*command, input=page)
        assert done.returncode == 0
        assert "too large to check" in done.stderr
