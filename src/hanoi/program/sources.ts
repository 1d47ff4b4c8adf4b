export const LANGUAGES = ['ruby', 'javascript', 'python', 'java', 'c'] as const;

export type Language = (typeof LANGUAGES)[number];

// A line at which a run can stop ends in `@` and its name in run.ts. DISKS is the tower's height.

export const PLAIN: Record<Language, string> = {
  ruby: `\
def hanoi(n, source, target, spare) @enter
  if n == 1 @test
    puts "Move disk 1 from #{source} to #{target}" @base
  else
    hanoi(n - 1, source, spare, target) @first
    puts "Move disk #{n} from #{source} to #{target}" @largest
    hanoi(n - 1, spare, target, source) @second
  end
end

hanoi(DISKS, "A", "C", "B") @start`,

  javascript: `\
function hanoi(n, source, target, spare) { @enter
  if (n === 1) { @test
    console.log(\`Move disk 1 from \${source} to \${target}\`); @base
  } else {
    hanoi(n - 1, source, spare, target); @first
    console.log(\`Move disk \${n} from \${source} to \${target}\`); @largest
    hanoi(n - 1, spare, target, source); @second
  }
}

hanoi(DISKS, "A", "C", "B"); @start`,

  python: `\
def hanoi(n, source, target, spare): @enter
    if n == 1: @test
        print(f"Move disk 1 from {source} to {target}") @base
    else:
        hanoi(n - 1, source, spare, target) @first
        print(f"Move disk {n} from {source} to {target}") @largest
        hanoi(n - 1, spare, target, source) @second


hanoi(DISKS, "A", "C", "B") @start`,

  java: `\
class Main {
  static void hanoi(int n, String source, String target, String spare) { @enter
    if (n == 1) { @test
      System.out.println("Move disk 1 from " + source + " to " + target); @base
    } else {
      hanoi(n - 1, source, spare, target); @first
      System.out.println("Move disk " + n + " from " + source + " to " + target); @largest
      hanoi(n - 1, spare, target, source); @second
    }
  }

  public static void main(String[] args) {
    hanoi(DISKS, "A", "C", "B"); @start
  }
}`,

  c: `\
#include <stdio.h>

void hanoi(int n, char source, char target, char spare) { @enter
  if (n == 1) { @test
    printf("Move disk 1 from %c to %c\\n", source, target); @base
  } else {
    hanoi(n - 1, source, spare, target); @first
    printf("Move disk %d from %c to %c\\n", n, source, target); @largest
    hanoi(n - 1, spare, target, source); @second
  }
}

int main(void) {
  hanoi(DISKS, 'A', 'C', 'B'); @start
}`,
};

export const WITH_CLASSES: Record<Language, string> = {
  ruby: `\
class Tower
  attr_reader :name, :disks

  def initialize(name, height)
    @name = name
    @disks = height.downto(1).to_a
  end

  def move_to(other)
    disk = disks.pop @pop
    other.disks.push(disk) @push
    puts "Move disk #{disk} from #{name} to #{other.name}" @print
  end
end

class Hanoi
  def initialize(height)
    @height = height
    @a = Tower.new("A", height)
    @b = Tower.new("B", 0)
    @c = Tower.new("C", 0)
  end

  def play
    move(@height, @a, @c, @b) @start
  end

  def move(n, source, target, spare) @enter
    if n == 1 @test
      source.move_to(target) @base
    else
      move(n - 1, source, spare, target) @first
      source.move_to(target) @largest
      move(n - 1, spare, target, source) @second
    end
  end
end

game = Hanoi.new(DISKS) @create
game.play @play`,

  javascript: `\
class Tower {
  constructor(name, height) {
    this.name = name;
    this.disks = Array.from({ length: height }, (_, i) => height - i);
  }

  moveTo(other) {
    const disk = this.disks.pop(); @pop
    other.disks.push(disk); @push
    console.log(\`Move disk \${disk} from \${this.name} to \${other.name}\`); @print
  }
}

class Hanoi {
  constructor(height) {
    this.height = height;
    this.a = new Tower("A", height);
    this.b = new Tower("B", 0);
    this.c = new Tower("C", 0);
  }

  play() {
    this.move(this.height, this.a, this.c, this.b); @start
  }

  move(n, source, target, spare) { @enter
    if (n === 1) { @test
      source.moveTo(target); @base
    } else {
      this.move(n - 1, source, spare, target); @first
      source.moveTo(target); @largest
      this.move(n - 1, spare, target, source); @second
    }
  }
}

const game = new Hanoi(DISKS); @create
game.play(); @play`,

  python: `\
class Tower:
    def __init__(self, name, height):
        self.name = name
        self.disks = list(range(height, 0, -1))

    def move_to(self, other):
        disk = self.disks.pop() @pop
        other.disks.append(disk) @push
        print(f"Move disk {disk} from {self.name} to {other.name}") @print


class Hanoi:
    def __init__(self, height):
        self.height = height
        self.a = Tower("A", height)
        self.b = Tower("B", 0)
        self.c = Tower("C", 0)

    def play(self):
        self.move(self.height, self.a, self.c, self.b) @start

    def move(self, n, source, target, spare): @enter
        if n == 1: @test
            source.move_to(target) @base
        else:
            self.move(n - 1, source, spare, target) @first
            source.move_to(target) @largest
            self.move(n - 1, spare, target, source) @second


game = Hanoi(DISKS) @create
game.play() @play`,

  // `java FILE` runs the first class of a file.
  java: `\
import java.util.ArrayDeque;

class Main {
  public static void main(String[] args) {
    Hanoi game = new Hanoi(DISKS); @create
    game.play(); @play
  }
}

class Tower {
  final String name;
  final ArrayDeque<Integer> disks = new ArrayDeque<>();

  Tower(String name, int height) {
    this.name = name;
    for (int disk = height; disk > 0; disk--) disks.push(disk);
  }

  void moveTo(Tower other) {
    int disk = disks.pop(); @pop
    other.disks.push(disk); @push
    System.out.println("Move disk " + disk + " from " + name + " to " + other.name); @print
  }
}

class Hanoi {
  final int height;
  final Tower a, b, c;

  Hanoi(int height) {
    this.height = height;
    a = new Tower("A", height);
    b = new Tower("B", 0);
    c = new Tower("C", 0);
  }

  void play() {
    move(height, a, c, b); @start
  }

  void move(int n, Tower source, Tower target, Tower spare) { @enter
    if (n == 1) { @test
      source.moveTo(target); @base
    } else {
      move(n - 1, source, spare, target); @first
      source.moveTo(target); @largest
      move(n - 1, spare, target, source); @second
    }
  }
}`,

  c: `\
#include <stdio.h>

typedef struct { char name; int height; int disks[64]; } Tower;
typedef struct { Tower a, b, c; } Hanoi;

Tower tower(char name, int height) {
  Tower made = { name, height, { 0 } };
  for (int i = 0; i < height; i++) made.disks[i] = height - i;
  return made;
}

void move_to(Tower *self, Tower *other) {
  int disk = self->disks[--self->height]; @pop
  other->disks[other->height++] = disk; @push
  printf("Move disk %d from %c to %c\\n", disk, self->name, other->name); @print
}

void move(int n, Tower *source, Tower *target, Tower *spare) { @enter
  if (n == 1) { @test
    move_to(source, target); @base
  } else {
    move(n - 1, source, spare, target); @first
    move_to(source, target); @largest
    move(n - 1, spare, target, source); @second
  }
}

void play(Hanoi *game) {
  move(game->a.height, &game->a, &game->c, &game->b); @start
}

int main(void) {
  Hanoi game = { tower('A', DISKS), tower('B', 0), tower('C', 0) }; @create
  play(&game); @play
}`,
};
