// The chosen picture, before and after, and what can be done with it.
import { Alert, Button, Checkbox, Group, Slider, Text, Title } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { Columns2, ImageUp, Maximize2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Edition, PictureEntry, PictureReplaced } from "../bindings";
import { ErrorText } from "../errors/ErrorText";
import { Dialog, openDialog } from "../shared/dialogs";
import { notify } from "../shared/notify";
import { PathField } from "../shared/PathField";
import { PixelCanvas } from "../shared/PixelCanvas";
import { refresh, useRead } from "../shared/queries";
import { Loading } from "../shared/States";
import { sentence } from "../shared/words";
import { notifyUndoable } from "../shell/undo";
import { commands } from "../tauri";
import { Actions } from "./Actions";
import classes from "./Assets.module.css";
import { sizeOf } from "./Gallery";
import { mark } from "./groups";
import { t } from "./strings";

const PANE_SIDE = 768;
const ENLARGED_SIDE = 1536;

interface ViewProps {
  picture: PictureEntry;
  edition: Edition;
  side: number;
}

function View({ picture, edition, side }: ViewProps): ReactNode {
  const { data, error } = useRead("drawPicture", [picture.address, edition, side], { steady: true });
  if (error)
    return (
      <div className={classes.unreadable}>
        <ErrorText error={error} />
      </div>
    );
  return (
    <div className={classes.checker}>
      {data ? <PixelCanvas picture={data} label={t(edition === "stock" ? "before" : "after")} /> : <Loading />}
    </div>
  );
}

function Enlarged({ picture, close }: { picture: PictureEntry; close: () => void }): ReactNode {
  const [wipe, setWipe] = useState(50);
  const replaced = picture.replacement !== null;
  return (
    <Dialog title={picture.name} onClose={close} size="80%">
      <div className={classes.enlarged}>
        <View picture={picture} edition="packed" side={ENLARGED_SIDE} />
        {replaced && (
          <>
            <div style={{ clipPath: `inset(0 ${100 - wipe}% 0 0)` }}>
              <View picture={picture} edition="stock" side={ENLARGED_SIDE} />
            </div>
            <hr style={{ left: `${wipe}%` }} />
          </>
        )}
      </div>
      {replaced && (
        <>
          <Slider mt="sm" size="sm" value={wipe} onChange={setWipe} label={null} thumbLabel={t("wipe")} />
          <Group justify="space-between" mt={4}>
            <Text c="dimmed">{t("before")}</Text>
            <Text c="dimmed">{t("after")}</Text>
          </Group>
        </>
      )}
    </Dialog>
  );
}

function report(name: string, { change, warning }: PictureReplaced): void {
  if (change !== null && warning !== null) notify(sentence(warning), { warning: true });
  else notifyUndoable(t(change === null ? "unchangedNote" : "replacedNote", { name }), change);
}

interface ReplaceProps {
  picture: PictureEntry;
  /** A dropped file, which is taken at once. */
  dropped: string | undefined;
  close: () => void;
}

function Replace({ picture, dropped, close }: ReplaceProps): ReactNode {
  const [path, setPath] = useState(dropped ?? "");
  const { mutate, reset, isPending, error } = useMutation<PictureReplaced, unknown, string>({
    mutationFn: (file) => commands.replacePicture(picture.address, file),
    networkMode: "always",
    onSuccess: (replaced) => {
      refresh();
      close();
      report(picture.name, replaced);
    },
  });
  useEffect(() => {
    if (dropped !== undefined) mutate(dropped);
  }, [dropped, mutate]);
  return (
    <Dialog
      title={t("replaceTitle", { name: picture.name })}
      onClose={close}
      size="lg"
      submit={{ label: t("replaceNow"), run: () => mutate(path), disabled: path === "" || isPending }}
    >
      <PathField
        data-autofocus
        label={t("pictureFile")}
        description={t("pictureNeeds", { size: sizeOf(picture) })}
        picker={{ kind: "open", extensions: ["png", "jpg", "jpeg"] }}
        value={path}
        disabled={isPending}
        onChange={(typed) => {
          setPath(typed);
          reset();
        }}
      />
      {isPending && <Loading />}
      {error !== null && (
        <Alert color="red" mt="sm" p="sm">
          <ErrorText error={error} />
        </Alert>
      )}
    </Dialog>
  );
}

export function PicturePane({ picture }: { picture: PictureEntry }): ReactNode {
  const { name, address, format, convertible, mipCount } = picture;
  const replaced = picture.replacement !== null;
  const facts = [sizeOf(picture), convertible ? format : t("otherFormat", { format })];
  if (mipCount > 1) facts.push(t("levels", { count: mipCount }));
  return (
    <aside className={classes.pane} aria-label={name}>
      <div>
        <Title order={2}>{name}</Title>
        <Text c="dimmed">{[...facts, address].join(" · ")}</Text>
      </div>
      <Group justify="space-between" wrap="nowrap" align="start">
        <Checkbox
          label={t("markWords")}
          description={t(picture.suggested ? "suggestedHint" : "markHint")}
          checked={picture.hasWords}
          onChange={() => mark(picture, !picture.hasWords)}
        />
        {picture.suggested && (
          <Button variant="subtle" size="compact-sm" flex="none" onClick={() => mark(picture, false)}>
            {t("noWords")}
          </Button>
        )}
      </Group>
      <Actions
        name={name}
        replaced={replaced}
        disabled={!convertible}
        extension={() => "png"}
        replace={(path) => openDialog((close) => <Replace picture={picture} dropped={path} close={close} />)}
        revert={() => commands.revertPicture(address)}
        save={(edition, path) => commands.exportPicture(address, edition, path)}
      />
      <figure>
        <figcaption>
          {t("before")}
          <Button
            variant="subtle"
            size="compact-xs"
            disabled={!convertible}
            leftSection={replaced ? <Columns2 size={13} /> : <Maximize2 size={13} />}
            onClick={() => openDialog((close) => <Enlarged picture={picture} close={close} />)}
          >
            {t(replaced ? "compare" : "enlarge")}
          </Button>
        </figcaption>
        <View picture={picture} edition="stock" side={PANE_SIDE} />
      </figure>
      {convertible && (
        <figure>
          <figcaption>{t("after")}</figcaption>
          {replaced ? (
            <View picture={picture} edition="packed" side={PANE_SIDE} />
          ) : (
            <div className={classes.dropZone}>
              <ImageUp size={20} />
              {t("dropHere", { size: sizeOf(picture) })}
            </div>
          )}
        </figure>
      )}
    </aside>
  );
}
