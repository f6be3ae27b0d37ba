import type { Balance, Habits, TreeNode } from "../sim/model/balance.js";
import { perBalance } from "../sim/model/derived.js";
import type { Zoo } from "../sim/model/zoo.js";
import { areRivals } from "../sim/rules/legacy/tree.js";
import { type Pace, type Prospect, prospectFor } from "./prospect.js";

/** Less than this is float noise. */
const SOME_GAIN = 1 + 1e-6;

/** Nodes in an order in which they can be bought, and the pace that they give. */
export interface TreePlan extends Pace {
  nodes: TreeNode[];
}

interface Path {
  nodes: TreeNode[];
  cost: number;
  gain: number;
}

type Worth = (path: Path) => number;

/** The most for each DNA is right while it is scarce, and the most outright once it is not. */
const WORTHS: Worth[] = [({ gain, cost }) => (gain - 1) / Math.max(cost, 1e-9), ({ gain }) => gain];

export const costOf = (nodes: TreeNode[]): number => nodes.reduce((total, { cost }) => total + cost, 0);

/** What DNA can do for someone of some habits. It follows from the tables alone, so it cannot go stale. */
export class Outlook {
  private readonly prospect: Prospect;
  private readonly plans = new Map<string, TreePlan>();

  constructor(
    private readonly balance: Balance,
    private readonly habits: Habits,
  ) {
    this.prospect = prospectFor(balance, habits);
  }

  /** The best that `dna` can add to the nodes that are held, for the zoo that comes after this one. */
  plan({ legacy }: Zoo, dna: number, held: TreeNode[] = []): TreePlan {
    const stage = this.prospect.stageFor(legacy.earnings);
    const budget = Math.min(dna, costOf(this.balance.tree));
    const key = `${stage} ${budget} ${held.map(({ id }) => id)}`;
    let plan = this.plans.get(key);
    if (!plan) {
      // One good path can leave too little for the next, so each is tried first.
      const plans = this.paths(stage, budget, held).flatMap(({ nodes, cost }) =>
        WORTHS.map((worth) => this.fill(stage, budget - cost, [...held, ...nodes], worth)),
      );
      plan = plans.reduce(
        (best, other) => (other.pace > best.pace * SOME_GAIN ? other : best),
        plans[0] ?? this.bare(stage, held),
      );
      this.plans.set(key, plan);
    }
    return plan;
  }

  /** The factor that a park puts on the pace of the next zoo. */
  twist({ legacy }: Zoo, park: string | null): number {
    return this.prospect.twist(this.prospect.stageFor(legacy.earnings), park);
  }

  private bare(stage: number, nodes: TreeNode[]): TreePlan {
    return { nodes, ...this.prospect.pace(stage, nodes) };
  }

  /** Takes the best path, again and again. */
  private fill(stage: number, dna: number, held: TreeNode[], worth: Worth): TreePlan {
    const [best] = this.paths(stage, dna, held).sort((a, b) => worth(b) - worth(a));
    return best ? this.fill(stage, dna - best.cost, [...held, ...best.nodes], worth) : this.bare(stage, held);
  }

  /** Those that gain something and can be paid for. What is favoured comes first, and is saved for. */
  private paths(stage: number, dna: number, held: TreeNode[]): Path[] {
    const { pace } = this.prospect.pace(stage, held);
    const paths = this.balance.tree.flatMap((node): Path[] => {
      const nodes = this.pathTo(node, held) ?? [];
      const cost = costOf(nodes);
      const forced = this.leadsToInsisted(node);
      if (nodes.length === 0 || (cost > dna && !forced && node.branch !== this.habits.branch)) return [];
      const gain = this.prospect.pace(stage, [...held, ...nodes]).pace / pace;
      return forced || gain > SOME_GAIN ? [{ nodes, cost, gain }] : [];
    });
    const endingIn = (test: (node: TreeNode) => boolean): Path[] | null => {
      const found = paths.filter(({ nodes }) => test(nodes.at(-1) as TreeNode));
      return found.length > 0 ? found : null;
    };
    const wanted =
      endingIn((node) => this.leadsToInsisted(node)) ??
      endingIn(({ branch }) => branch === this.habits.branch) ??
      paths;
    return wanted.filter(({ cost }) => cost <= dna);
  }

  /** The nodes still to buy, from the top down. Null when one of them is ruled out. */
  private pathTo(node: TreeNode | undefined, held: TreeNode[]): TreeNode[] | null {
    if (!node || held.includes(node)) return [];
    const above = this.pathTo(
      this.balance.tree.find(({ id }) => id === node.parent),
      held,
    );
    if (!above || this.habits.shuns?.includes(`tree.${node.id}`)) return null;
    return [...held, ...above].some((other) => areRivals(node, other)) ? null : [...above, node];
  }

  private leadsToInsisted({ id }: TreeNode): boolean {
    const { insists } = this.habits;
    if (!insists) return false;
    return (
      insists.includes(`tree.${id}`) ||
      this.balance.tree.some((child) => child.parent === id && this.leadsToInsisted(child))
    );
  }
}

const outlooks = perBalance(() => new Map<string, Outlook>());

export function outlookFor(balance: Balance, habits: Habits): Outlook {
  const key = JSON.stringify(habits);
  const outlook = outlooks(balance).get(key) ?? new Outlook(balance, habits);
  outlooks(balance).set(key, outlook);
  return outlook;
}
