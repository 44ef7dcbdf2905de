"""The glossary and the house style on the command line."""


def test_a_candidate_is_proposed_agreed_and_checked(sova, tmp_path):
    game, project = tmp_path / "game", tmp_path / "project"
    sova("sample", "goodlife", game)
    sova("init", project, "--game", game)
    first = sova.json("glossary", "candidates", project)[0]
    term, line = first["term"]["source"], first["examples"][0]["line"]
    assert first["lines"] == sum(term.lower() in row["source"].lower() for row in sova.rows(project))

    def failed() -> set[str]:
        return {it["problem"]["check"] for it in sova.json("check", project, status=None)}

    sova.put(project, {line: 'Слідуюча "зупинка"'})
    sova("glossary", "add", project, term, "Падленд", "--proposed")
    assert term not in [it["term"]["source"] for it in sova.json("glossary", "candidates", project)]
    assert "absentTerm" not in failed()
    sova("glossary", "agree", project, term)
    assert {"absentTerm", "quotes"} <= failed()

    sova("glossary", "remove", project, term)
    sova("style", project, "--quotes", "any", "--ban", "слідуюч*", "--instead", "наступний")
    assert failed() & {"absentTerm", "quotes", "bannedWord"} == {"bannedWord"}
    assert 'no "owl"' in sova("glossary", "agree", project, "owl", status=1).stderr
    sova("style", project, "--quotes", "round", status=2)
