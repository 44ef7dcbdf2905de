import { type ComponentType, type ReactNode, useEffect, useState } from "react";

/**
 * A component whose code is loaded when it is first shown. React's own `lazy` holds the result back until 300 ms
 * have passed, which is many times longer than loading from the program's memory takes.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let kept: { default: ComponentType<Props> } | undefined;
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, this is called once, at a module's top level
  return function OnDemand(props: Props): ReactNode {
    const [loaded, setLoaded] = useState(kept);
    useEffect(() => {
      void load().then((module) => {
        kept = module;
        setLoaded(module);
      });
    }, []);
    return loaded ? <loaded.default {...props} /> : <span hidden aria-busy />;
  };
}
