import { Component, type ReactNode, Suspense } from 'react';

interface Props {
  /** Shown if the code cannot be fetched, or fails. */
  failure?: ReactNode;
  children: ReactNode;
}

/** Holds lazily loaded parts, so that one that fails does not take the lanes with it. */
export class OnDemand extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.failure : <Suspense>{this.props.children}</Suspense>;
  }
}
