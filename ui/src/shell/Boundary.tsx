import { Component, type ReactNode, Suspense } from "react";
import { Failed, Loading } from "../shared/States";

/** Keeps a screen that is loading, or that fails to draw, from taking the rest of the window with it. */
export class Boundary extends Component<{ children: ReactNode; fallback?: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    const { children, fallback = <Loading /> } = this.props;
    if (this.state.error === undefined) return <Suspense fallback={fallback}>{children}</Suspense>;
    return <Failed error={this.state.error} retry={() => this.setState({ error: undefined })} />;
  }
}
