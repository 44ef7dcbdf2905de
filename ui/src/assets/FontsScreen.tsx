import { Badge, Button, Group, NumberInput, Text, Textarea, Title } from "@mantine/core";
import { CircleCheck, Type } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { EmbeddedFont } from "../bindings";
import { openDialog } from "../shared/dialogs";
import list from "../shared/list.module.css";
import { useRead } from "../shared/queries";
import { Screen } from "../shared/Screen";
import { Empty, Loaded, Loading } from "../shared/States";
import { goToLines, useProject } from "../shell/navigation";
import { commands } from "../tauri";
import { Actions } from "./Actions";
import classes from "./Assets.module.css";
import { ReplaceFont } from "./ReplaceFont";
import { Characters, type Sample, Specimen } from "./Specimen";
import { useScan } from "./scan";
import { t } from "./strings";

const LATIN = "The owl flew over the quiet harbour. 0123456789";
/** Has each letter that Ukrainian adds to the Cyrillic of most fonts. */
const UKRAINIAN = "Ґава з’їла Євину щуку. Їжак іде на ґанок, Ірина співає.";

function Coverage({ font: { missing, lines } }: { font: EmbeddedFont }): ReactNode {
  if (lines === 0) return <Text c="dimmed">{t("unused")}</Text>;
  if (missing === "")
    return (
      <Group gap={6}>
        <CircleCheck size={16} color="var(--sova-approved)" />
        <Text>{t("complete", { count: lines })}</Text>
      </Group>
    );
  return (
    <Characters title={t("lacksThese")} characters={missing}>
      <Button variant="default" flex="none" onClick={() => goToLines({ missing })}>
        {t("showLines")}
      </Button>
    </Characters>
  );
}

function Workshop({ fonts, first }: { fonts: EmbeddedFont[]; first: EmbeddedFont }): ReactNode {
  const ukrainian = useProject().baseLanguage === "uk";
  const [sample, setSample] = useState<Sample>({ text: ukrainian ? `${UKRAINIAN}\n${LATIN}` : LATIN, size: 26 });
  const [chosen, setChosen] = useState<string>();
  const font = fonts.find(({ address }) => address === chosen) ?? first;
  const { name, address, stock, replacement } = font;
  return (
    <>
      <nav className={classes.fonts} aria-label={t("fonts")}>
        {fonts.map((each) => (
          <button
            key={each.address}
            type="button"
            className={list.choice}
            aria-current={each === font}
            onClick={() => setChosen(each.address)}
          >
            <strong>{each.name}</strong>
            <small>
              {t(each.role ?? "otherFont")}
              {each.missing !== "" ? (
                <Badge size="sm" color="yellow" c="var(--sova-warning)">
                  {t("lacks", { count: [...each.missing].length })}
                </Badge>
              ) : (
                each.replacement && (
                  <Badge size="sm" color="teal">
                    {t("replaced")}
                  </Badge>
                )
              )}
            </small>
          </button>
        ))}
      </nav>
      <section className={classes.font} aria-label={name}>
        <Group justify="space-between" wrap="nowrap">
          <div>
            <Title order={2}>{name}</Title>
            <Text c="dimmed">{`${t(font.role ?? "otherFont")} · ${address}`}</Text>
          </div>
          <Actions
            name={name}
            replaced={replacement !== null}
            extension={(edition) => (edition === "stock" ? stock : replacement)?.extension ?? "ttf"}
            replace={(path) =>
              openDialog((close) => <ReplaceFont font={font} sample={sample} dropped={path} close={close} />)
            }
            revert={() => commands.revertFont(address)}
            save={(edition, path) => commands.exportFont(address, edition, path)}
          />
        </Group>
        <Coverage font={font} />
        <Group align="start" gap="xs" wrap="nowrap">
          <Textarea
            flex={1}
            rows={2}
            label={t("previewText")}
            spellCheck={false}
            value={sample.text}
            onChange={(event) => setSample({ ...sample, text: event.currentTarget.value })}
          />
          <NumberInput
            w={80}
            min={8}
            max={96}
            allowDecimal={false}
            allowNegative={false}
            label={t("previewSize")}
            defaultValue={sample.size}
            onChange={(size) => typeof size === "number" && setSample({ ...sample, size: Math.min(size, 96) })}
          />
        </Group>
        <Specimen
          font={address}
          source={{ kind: "game", edition: "stock" }}
          label={t("before")}
          face={stock}
          {...sample}
        />
        {replacement && (
          <Specimen
            font={address}
            source={{ kind: "game", edition: "packed" }}
            label={t("after")}
            face={replacement}
            {...sample}
          />
        )}
      </section>
    </>
  );
}

export default function FontsScreen(): ReactNode {
  const settled = useScan() !== undefined;
  const fonts = useRead("embeddedFonts", [], { enabled: settled });
  return (
    <Screen title={t("fonts")} description={t("fontsHint")} panes>
      {settled ? (
        <Loaded query={fonts}>
          {(all) => (all[0] ? <Workshop fonts={all} first={all[0]} /> : <Empty icon={Type} title={t("noFonts")} />)}
        </Loaded>
      ) : (
        <Loading />
      )}
    </Screen>
  );
}
